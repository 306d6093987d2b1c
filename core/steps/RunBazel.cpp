#include "core/steps/RunBazel.h"

#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/Tr.h"
#include "core/profile/Keys.h"
#include "core/steps/TestReport.h"

namespace tfw {
namespace {

StepEnd verdictOn(const QList<TestResult>& tests, const Workshop::Exit& exit)
{
    if (!exit.failure)
        return Conclusion{{Verification::Passed, summaryOf(tests)}};
    if (tests.isEmpty() && exit.output.contains("No test targets were found"))
        return Failure{{Tr::tr("No test matches, or the rc file's filters leave out all that do."),
                        Tr::tr("Check the labels. To run a filtered test, add --test_tag_filters= and "
                               "--test_size_filters= to bazel_flags.")},
                       Kind::BadBuildCommand};
    if (std::ranges::none_of(tests, &TestResult::hasFailed) || findBy(tests, &TestResult::status, TestStatus::NotBuilt))
        return *exit.failure; // its diagnosis says more
    return Failure{{summaryOf(tests), Tr::tr("Each test's log is kept with the run.")}, Kind::TestsFailed};
}

void reportTests(const QString& events, const Workshop::Exit& exit, Workshop& shop, const StepDone& done)
{
    const auto tests = std::make_shared<Result<QList<TestResult>>>();
    const auto work = [tests, events, folder = shop.origin().runFolder] {
        const QList<TestResult> results = readBuildEvents(events).tests;
        *tests = keepTestReport(results, folder).map([&] { return QList(results); });
    };
    shop.setAside(work, [tests, exit, done] { done(*tests ? verdictOn(**tests, exit) : Failure{tests->error()}); });
}

} // namespace

Command RunBazel::command(const BazelTuning& current, const QString& downloadLog) const
{
    if (!hasActions())
        return launch.fetchCommand(current, downloadLog);
    BazelLaunch own = launch;
    if (!events.isEmpty())
        own.arguments.prepend("--build_event_json_file=" + events);
    return stage == Stage::Test ? own.testCommand(current, testFlags) : own.buildCommand(current);
}

void RunBazel::run(Workshop& shop, const StepDone& done) const
{
    shop.execute(*this, [isTest = stage == Stage::Test, file = events, &shop, done](const Workshop::Exit& exit) {
        if (isTest)
            reportTests(file, exit, shop, done);
        else if (exit.failure)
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
            {"events", events},
            {"test_flags", QJsonArray::fromStringList(testFlags)},
            {"bazel", QJsonObject{{"launcher", tfw::toJson(launch.launcher)},
                                  {"version", launch.version.toString()},
                                  {"arguments", QJsonArray::fromStringList(launch.arguments)},
                                  {"slots", tuning.slotCount},
                                  {"heap_bytes", tuning.heap.count()},
                                  {"eviction", tuning.eviction},
                                  {"kept_minutes", int(tuning.keptIdle.count())}}}};
}

Result<RunBazel> RunBazel::from(const QJsonObject& json)
{
    const QJsonValue bazel = json["bazel"];
    const BazelLaunch launch{.launcher = commandFrom(bazel["launcher"]).value_or(Command()),
                             .version = Version::fromString(bazel["version"].toString()),
                             .arguments = stringsOf(bazel["arguments"])};
    const BazelTuning tuning{.slotCount = bazel["slots"].toInt(),
                             .heap = Bytes(bazel["heap_bytes"].toInteger()),
                             .eviction = bazel["eviction"].toBool() && launch.canEvict(),
                             .keptIdle = std::chrono::minutes(bazel["kept_minutes"].toInt())};
    if (!launch.launcher.folder.startsWith('/') || !launch.arguments.contains("--") || tuning.slotCount < 1
        || tuning.heap <= Bytes())
        return damagedPart("bazel");
    return RunBazel{.launch = launch,
                    .tuning = tuning,
                    .distdir = json["distdir"].toString(json["settings"][key::distdir.id()].toString()),
                    .events = json["events"].toString(),
                    .testFlags = stringsOf(json["test_flags"])};
}

} // namespace tfw
