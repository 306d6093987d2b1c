#include "core/steps/Step.h"

namespace tfw {

namespace {

template<typename Kind>
concept ServesSeveral = requires
{
    Kind::stages;
};

/// Reads it as the first kind, from `index` on, that serves the stage.
template<std::size_t index = 0>
Result<Step> readStep(Stage stage, const QJsonObject& json)
{
    if constexpr (index == std::variant_size_v<Step>) {
        return damagedPart("steps");
    } else {
        using Kind = std::variant_alternative_t<index, Step>;
        if constexpr (ServesSeveral<Kind>) {
            if (std::ranges::count(Kind::stages, stage) > 0)
                return Kind::from(json).map([stage](Kind step) {
                    step.stage = stage;
                    return Step(step);
                });
        } else if (Kind::stage == stage) {
            return Kind::from(json).map([](const Kind& step) { return Step(step); });
        }
        return readStep<index + 1>(stage, json);
    }
}

} // namespace

Stage stageOf(const Step& step)
{
    return std::visit([](const auto& kind) { return kind.stage; }, step);
}

void run(const Step& step, Workshop& shop, const StepDone& done)
{
    std::visit([&](const auto& kind) { kind.run(shop, done); }, step);
}

void tell(const Step& step, Transcript& transcript)
{
    transcript.begin(stageOf(step));
    std::visit([&](const auto& kind) { kind.tell(transcript); }, step);
}

QJsonObject toJson(const Step& step)
{
    QJsonObject json = std::visit([](const auto& kind) { return kind.toJson(); }, step);
    json["kind"] = nameOf(stageOf(step));
    for (const QString& list : QStringList{"commands", "files", "links", "patches"}) // scripts expect them in each step
        json[list] = json.value(list).toArray();
    return json;
}

Result<Step> stepFrom(const QJsonObject& json)
{
    const std::optional<Stage> stage = enumFrom<Stage>(json["kind"].toString());
    return stage ? readStep(*stage, json) : damagedPart("steps");
}

} // namespace tfw
