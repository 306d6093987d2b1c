#include "core/check/Finding.h"

#include "core/base/Lists.h"

namespace tfw {

bool hasErrors(const Findings& findings)
{
    return findBy(findings, &Finding::severity, Severity::Error) != nullptr;
}

QJsonObject toJson(const Finding& finding)
{
    QJsonObject object{{"kind", finding.kind},
                       {"severity", nameOf(finding.severity)},
                       {"message", finding.message},
                       {"fix", (finding.fix + ' ' + finding.command).trimmed()}};
    if (!finding.option.isEmpty())
        object["option"] = finding.option;
    if (!finding.command.isEmpty())
        object["command"] = finding.command;
    if (finding.remedy)
        object["set"] = QJsonObject{{finding.remedy->option, finding.remedy->value}};
    return object;
}

} // namespace tfw
