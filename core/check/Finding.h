#pragma once

#include "core/log/Kind.h"
#include "core/recipe/Remedy.h"

#include <QJsonObject>

namespace tfw {

enum class Severity { Error, Warning, Note };
constexpr auto enumNames(Severity)
{
    return std::array{"error", "warning", "note"};
}

struct Finding
{
    Kind kind = Kind::None;
    Severity severity = Severity::Error;
    QString message{}; ///< What was seen, and why it matters.
    QString fix{};
    QString option{};    ///< The one to show it beside; empty if it belongs to none.
    Remedies remedies{}; ///< From checkSetup(), only those whose result the checks accept.

    /// An error that says what `error` does.
    static Finding of(const Error& error, Kind kind = Kind::None);

    /// The best remedy that tfwizard can carry out itself.
    std::optional<Remedy> automaticRemedy() const;
    /// The one for the user to run; empty if there is none.
    QString command() const;

    bool operator==(const Finding&) const = default;
};

using Findings = QList<Finding>;

bool hasErrors(const Findings& findings);
QJsonObject toJson(const Finding& finding);

} // namespace tfw
