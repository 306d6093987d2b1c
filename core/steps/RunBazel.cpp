#include "core/steps/RunBazel.h"

#include "core/base/Json.h"
#include "core/profile/Keys.h"

namespace tfw {

Command RunBazel::command(const BazelTuning& current, const QString& downloadLog) const
{
    return hasActions() ? launch.buildCommand(current) : launch.fetchCommand(current, downloadLog);
}

void RunBazel::run(Workshop& shop, const StepDone& done) const
{
    shop.execute(*this, [done](const Workshop::Exit& exit) {
        if (exit.failure)
            done(*exit.failure);
        else
            done(Onward());
    });
}

void RunBazel::tell(Transcript& transcript) const
{
    transcript.execute(*this);
}

QJsonObject RunBazel::toJson() const
{
    return {{"commands", tfw::toJson(QList{command(tuning)})},
            {"distdir", distdir},
            {"bazel", QJsonObject{{"launcher", tfw::toJson(launch.launcher)},
                                  {"version", launch.version.toString()},
                                  {"arguments", QJsonArray::fromStringList(launch.arguments)},
                                  {"slots", tuning.slotCount},
                                  {"heap_bytes", tuning.heap.count()},
                                  {"eviction", tuning.eviction}}}};
}

Result<RunBazel> RunBazel::from(const QJsonObject& json)
{
    const QJsonValue bazel = json["bazel"];
    const BazelLaunch launch{.launcher = commandFrom(bazel["launcher"]).value_or(Command()),
                             .version = Version::fromString(bazel["version"].toString()),
                             .arguments = stringsOf(bazel["arguments"])};
    const BazelTuning tuning{.slotCount = bazel["slots"].toInt(),
                             .heap = Bytes(bazel["heap_bytes"].toInteger()),
                             .eviction = bazel["eviction"].toBool() && launch.canEvict()};
    if (!launch.launcher.folder.startsWith('/') || !launch.arguments.contains("--") || tuning.slotCount < 1
        || tuning.heap <= Bytes())
        return damagedPart("bazel");
    return RunBazel{.launch = launch,
                    .tuning = tuning,
                    .distdir = json["distdir"].toString(json["settings"][key::distdir.id()].toString())};
}

} // namespace tfw
