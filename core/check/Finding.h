#pragma once

#include "core/base/EnumNames.h"

#include <QJsonObject>

namespace tfw {

enum class Severity { Error, Warning, Note };
constexpr auto enumNames(Severity)
{
    return std::array{"error", "warning", "note"};
}

/// A change of one setting that cures a problem.
struct Remedy
{
    QString option;
    QString value;

    bool operator==(const Remedy&) const = default;
};

struct Finding
{
    QString kind;
    Severity severity = Severity::Error;
    QString message; ///< What was seen, and why it matters.
    QString fix{};
    QString option{};  ///< The one to show it beside; empty if it belongs to none.
    QString command{}; ///< One that applies the fix, for the user to copy.
    std::optional<Remedy> remedy{};

    bool operator==(const Finding&) const = default;
};

using Findings = QList<Finding>;

bool hasErrors(const Findings& findings);
QJsonObject toJson(const Finding& finding);

} // namespace tfw
