#include "core/recipe/Plan.h"

#include "core/base/Json.h"
#include "core/base/Lists.h"
#include "core/base/OwnedFolder.h"
#include "core/profile/Keys.h"
#include "core/steps/ReadableTranscript.h"

namespace tfw {
namespace {

/// The first release kept the details of steps beside their list, so a step inherits whatever it lacks from its plan.
Result<QList<Step>> stepsIn(const QJsonObject& plan)
{
    QList<Step> steps;
    for (const QJsonValue own : plan["steps"].toArray()) {
        QJsonObject json = plan;
        for (const QString& key : own.toObject().keys())
            json[key] = own[key];
        const Result<Step> step = stepFrom(json);
        if (!step)
            return fail(step.error());
        steps.append(*step);
    }
    if (steps.isEmpty())
        return damagedPart("steps");
    return steps;
}

QJsonObject toolchainsJson(const QMap<QString, QStringList>& toolchains)
{
    QJsonObject json;
    for (const auto& [name, packages] : toolchains.asKeyValueRange())
        json[name] = QJsonArray::fromStringList(packages);
    return json;
}

QMap<QString, QStringList> toolchainsFrom(const QJsonObject& json)
{
    QMap<QString, QStringList> toolchains;
    for (const QString& name : json.keys())
        toolchains[name] = stringsOf(json[name]);
    return toolchains;
}

/// For the programs that read those details where the first release had them.
void repeatDetails(const Plan& plan, QJsonObject& json)
{
    auto delivery = plan.first<DeliverFiles>();
    delivery.folder = firstOf<DeliverFiles>(plan.steps) ? delivery.folder : plan.settings.value(key::output.id());
    if (const auto* library = firstOf<DeliverLibrary>(plan.steps); library && delivery.main.isEmpty())
        delivery.main = library->checkout + "/bazel-bin/" + library->main;
    json["bazel"] = plan.first<RunBazel>().toJson().value("bazel");
    json["delivery"] = delivery.toJson().value("delivery");
    json["why_unverified"] = delivery.whyUnverified;
}

} // namespace

QList<Stage> Plan::stages() const
{
    return mapped(steps, stageOf);
}

QString Plan::commandsText() const
{
    return readableText(steps);
}

QJsonObject toJson(const Plan& plan)
{
    QJsonObject json{{"format", 1},
                     {"title", plan.title},
                     {"goal", nameOf(plan.goal)},
                     {"steps", jsonArray(plan.steps, [](const Step& step) { return toJson(step); })},
                     {"checkout", plan.checkout},
                     {"scratch", plan.scratch},
                     {"throttle", toJson(plan.throttle)},
                     {"disk_reserve_bytes", plan.diskReserve.count()},
                     {"compile_scale", plan.compileScale},
                     {"lineage", plan.lineage},
                     {"queued", plan.isQueued},
                     {"tools", toJson(plan.tools)},
                     {"toolchains", toolchainsJson(plan.toolchains)},
                     {"tool_versions", jsonObject(plan.toolVersions)},
                     {"settings", jsonObject(plan.settings)},
                     {"proof", toJson(plan.target)}};
    repeatDetails(plan, json);
    return json;
}

Result<Plan> planFrom(const QJsonObject& object)
{
    const Result<QList<Step>> steps = stepsIn(object);
    if (!steps)
        return fail(steps.error());
    const Goal evidentGoal = stageOf(steps->last()) == Stage::Fetch ? Goal::Fetch : Goal::Build;
    Plan plan{.title = object["title"].toString(),
              .goal = enumFrom<Goal>(object["goal"].toString()).value_or(evidentGoal),
              .steps = *steps,
              .checkout = object["checkout"].toString(),
              .scratch = object["scratch"].toString(),
              .throttle = throttleFrom(object["throttle"].toObject()),
              .diskReserve = Bytes(object["disk_reserve_bytes"].toInteger()),
              .compileScale = object["compile_scale"].toDouble(1),
              .lineage = object["lineage"].toString(object["checkout"].toString()),
              .isQueued = object["queued"].toBool(),
              .tools = toolsFrom(object["tools"].toObject()),
              .toolchains = toolchainsFrom(object["toolchains"].toObject()),
              .toolVersions = stringMapOf(object["tool_versions"]),
              .settings = stringMapOf(object["settings"]),
              .target = proofTermsFrom(object["proof"].toObject())};
    if (!plan.checkout.startsWith('/'))
        return damagedPart("checkout");
    if (!OwnedFolder::at(plan.scratch))
        return damagedPart("scratch");
    if (plan.throttle.memoryLimit <= Bytes() || plan.throttle.jobs < 1)
        return damagedPart("throttle");
    return plan;
}

} // namespace tfw
