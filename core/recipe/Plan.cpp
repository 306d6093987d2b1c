#include "core/recipe/Plan.h"

#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/OwnedFolder.h"
#include "core/base/Text.h"
#include "core/base/Tr.h"

namespace tfw {
namespace {

QJsonObject commandJson(const Command& command)
{
    return {{"program", command.program},
            {"arguments", QJsonArray::fromStringList(command.arguments)},
            {"environment", jsonObject(command.environment)},
            {"folder", command.folder}};
}

Command commandFrom(const QJsonObject& object)
{
    return {object["program"].toString(), stringsOf(object["arguments"]), stringMapOf(object["environment"]),
            object["folder"].toString()};
}

QJsonObject fileJson(const PlannedFile& file)
{
    return {{"path", file.path}, {"text", file.text}};
}

PlannedFile fileFrom(const QJsonObject& object)
{
    return {object["path"].toString(), object["text"].toString()};
}

QJsonObject stepJson(const Step& step)
{
    return {{"kind", nameOf(step.kind)},
            {"commands", jsonArray(step.commands, commandJson)},
            {"files", jsonArray(step.files, fileJson)},
            {"links", jsonArray(step.links,
                                [](const PlannedLink& link) {
                                    return QJsonObject{{"path", link.path}, {"target", link.target}};
                                })},
            {"patches", QJsonArray::fromStringList(step.patches)},
            {"fallback", jsonArray(step.fallback, fileJson)}};
}

Step stepFrom(const QJsonObject& object)
{
    return {enumFrom<StepKind>(object["kind"].toString()).value_or(StepKind::Package),
            objectsOf(object["commands"], commandFrom),
            objectsOf(object["files"], fileFrom),
            objectsOf(object["links"],
                      [](const QJsonObject& link) {
                          return PlannedLink{link["path"].toString(), link["target"].toString()};
                      }),
            stringsOf(object["patches"]),
            objectsOf(object["fallback"], fileFrom)};
}

bool isWhole(const QJsonValue& json)
{
    const Step step = stepFrom(json.toObject());
    const auto isAbsolute = [](const auto& file) { return file.path.startsWith('/'); };
    return enumFrom<StepKind>(json["kind"].toString()) && std::ranges::all_of(step.files + step.fallback, isAbsolute)
           && std::ranges::all_of(step.links, isAbsolute)
           && std::ranges::all_of(json["files"].toArray(),
                                  [](const QJsonValue& file) { return file["text"].isString(); })
           && !mapped(step.commands, &Command::program).contains(QString());
}

/// The key of the first part that is missing or makes no sense; empty if there is none.
QString flawIn(const Plan& plan, const QJsonObject& object)
{
    const bool saves = findBy(plan.steps, &Step::kind, StepKind::Save) != nullptr;
    const std::initializer_list<std::pair<const char*, bool>> parts{
        {"checkout", plan.checkout.startsWith('/')},
        {"scratch", OwnedFolder::at(plan.scratch).has_value()},
        {"steps", !plan.steps.isEmpty() && std::ranges::all_of(object["steps"].toArray(), isWhole)},
        {"bazel", !plan.bazel.launcher.program.isEmpty() && plan.bazel.launcher.folder.startsWith('/')
                      && plan.bazel.arguments.contains("--") && plan.tuning.slotCount > 0
                      && plan.tuning.heap > Bytes()},
        {"throttle", plan.throttle.memoryLimit > Bytes() && plan.throttle.jobs > 0},
        {"delivery", !saves || (plan.delivery.main.startsWith('/') && plan.delivery.folder.startsWith('/'))}};
    const auto* flaw = std::ranges::find(parts, false, &std::pair<const char*, bool>::second);
    return flaw == parts.end() ? QString() : QString::fromLatin1(flaw->first);
}

/// Breaks a long command between words.
QString foldedCommand(const Command& command)
{
    QStringList lines{quoteWord(command.program)};
    for (const QString& argument : command.arguments) {
        const QString word = quoteWord(argument);
        if (lines.last().size() + word.size() > 84)
            lines.append("   ");
        lines.last() += ' ' + word;
    }
    return lines.join(" \\\n");
}

} // namespace

QString titleOf(StepKind kind)
{
    switch (kind) {
    case StepKind::Configure: return Tr::tr("Configure");
    case StepKind::Patch: return Tr::tr("Patch");
    case StepKind::Fetch: return Tr::tr("Fetch");
    case StepKind::Build: return Tr::tr("Build");
    case StepKind::Package: return Tr::tr("Package");
    case StepKind::Save: return Tr::tr("Save");
    case StepKind::Install: return Tr::tr("Install");
    case StepKind::Requirements: return Tr::tr("Requirements");
    case StepKind::Import: return Tr::tr("Import");
    }
    return {};
}

QList<PlannedFile> Plan::configuration() const
{
    return steps.value(0).files;
}

Plan Plan::downloadsOnly() const
{
    Plan plan = *this;
    plan.steps.removeIf([](const Step& step) { return step.kind >= StepKind::Fetch; });
    plan.steps.append({StepKind::Fetch, {bazel.fetchCommand(tuning)}});
    return plan;
}

QString Plan::commandsText() const
{
    QStringList lines;
    Command previous;
    for (const Step& step : steps) {
        lines << QString() << "# " + titleOf(step.kind);
        for (const PlannedFile& file : step.files)
            lines << "# " + Tr::tr("writes %1").arg(file.path);
        for (const PlannedLink& link : step.links)
            lines << joinWords({"ln", "-sfn", link.target, link.path});
        for (const QString& patch : step.patches)
            lines << "# " + Tr::tr("applies %1").arg(patch);
        if (step.kind == StepKind::Save)
            lines << "# " + Tr::tr("copies %1 to %2").arg(delivery.main, delivery.folder);
        for (const Command& command : step.commands) {
            if (command.folder != previous.folder)
                lines << joinWords({"cd", command.folder});
            for (const auto& [name, value] : command.environment.asKeyValueRange()) {
                if (previous.environment.value(name) != value)
                    lines << "export " + name + '=' + quoteWord(value);
            }
            lines << foldedCommand(command);
            previous = command;
        }
    }
    return lines.join('\n').trimmed() + '\n';
}

QJsonObject toJson(const Plan& plan)
{
    return {{"format", 1},
            {"title", plan.title},
            {"checkout", plan.checkout},
            {"scratch", plan.scratch},
            {"steps", jsonArray(plan.steps, stepJson)},
            {"bazel", QJsonObject{{"launcher", commandJson(plan.bazel.launcher)},
                                  {"version", plan.bazel.version.toString()},
                                  {"arguments", QJsonArray::fromStringList(plan.bazel.arguments)},
                                  {"slots", plan.tuning.slotCount},
                                  {"heap_bytes", plan.tuning.heap.count()},
                                  {"eviction", plan.tuning.eviction}}},
            {"throttle", toJson(plan.throttle)},
            {"disk_reserve_bytes", plan.diskReserve.count()},
            {"delivery", QJsonObject{{"main", plan.delivery.main},
                                     {"companions", QJsonArray::fromStringList(plan.delivery.companions)},
                                     {"folder", plan.delivery.folder}}},
            {"why_unverified", plan.whyUnverified},
            {"tools", toJson(plan.tools)},
            {"tool_versions", jsonObject(plan.toolVersions)},
            {"settings", jsonObject(plan.settings)},
            {"proof", toJson(plan.proof)},
            {"compile_scale", plan.compileScale}};
}

Result<Plan> planFrom(const QJsonObject& object)
{
    const QJsonObject bazel = object["bazel"].toObject();
    const QJsonObject delivery = object["delivery"].toObject();
    Plan plan{
        .title = object["title"].toString(),
        .checkout = object["checkout"].toString(),
        .scratch = object["scratch"].toString(),
        .steps = objectsOf(object["steps"], stepFrom),
        .bazel = {commandFrom(bazel["launcher"].toObject()), Version::fromString(bazel["version"].toString()),
                  stringsOf(bazel["arguments"])},
        .throttle = throttleFrom(object["throttle"].toObject()),
        .tuning = {bazel["slots"].toInt(), Bytes(bazel["heap_bytes"].toInteger()), bazel["eviction"].toBool()},
        .diskReserve = Bytes(object["disk_reserve_bytes"].toInteger()),
        .delivery = {delivery["main"].toString(), stringsOf(delivery["companions"]), delivery["folder"].toString()},
        .whyUnverified = object["why_unverified"].toString(),
        .tools = toolsFrom(object["tools"].toObject()),
        .toolVersions = stringMapOf(object["tool_versions"]),
        .settings = stringMapOf(object["settings"]),
        .proof = proofTermsFrom(object["proof"].toObject()),
        .compileScale = object["compile_scale"].toDouble(1)};
    if (const QString flaw = flawIn(plan, object); !flaw.isEmpty())
        return fail(Tr::tr("its \"%1\" is missing or damaged.").arg(flaw));
    plan.tuning.eviction = plan.tuning.eviction && plan.bazel.canEvict();
    return plan;
}

} // namespace tfw
