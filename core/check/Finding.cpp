#include "core/check/Finding.h"

#include "core/base/Lists.h"

namespace tfw {

Finding Finding::of(const Error& error, Kind kind)
{
    return {.kind = kind, .severity = Severity::Error, .message = error.message, .fix = error.nextStep};
}

std::optional<Remedy> Finding::automaticRemedy() const
{
    const auto found = std::ranges::find_if(remedies, isAutomatic);
    return found == remedies.end() ? std::nullopt : std::optional(*found);
}

QString Finding::command() const
{
    const auto* byHand = firstOf<RunByHand>(remedies);
    return byHand ? byHand->command : QString();
}

bool hasErrors(const Findings& findings)
{
    return findBy(findings, &Finding::severity, Severity::Error) != nullptr;
}

QJsonObject toJson(const Finding& finding)
{
    QJsonObject object{{"kind", nameOf(finding.kind)},
                       {"severity", nameOf(finding.severity)},
                       {"message", finding.message},
                       {"fix", (finding.fix + ' ' + finding.command()).trimmed()}};
    if (!finding.option.isEmpty())
        object["option"] = finding.option;
    if (!finding.command().isEmpty())
        object["command"] = finding.command();
    if (const auto* change = firstOf<SetOptions>(finding.remedies)) {
        QJsonObject values;
        for (const Assignment& one : change->assignments)
            values[one.option] = one.value;
        object["set"] = values;
    }
    return object;
}

} // namespace tfw
