#pragma once

#include "core/log/Breakdown.h"
#include "core/log/Defect.h"
#include "core/log/FailureKind.h"

namespace tfw {

struct Diagnosis
{
    FailureKind kind;
    LogLine line; ///< The first that shows it.
    Certainty certainty = Certainty::Known;
};

/// On the last attempt in a log.
struct LogVerdict
{
    QList<Diagnosis> diagnoses{}; ///< Likeliest first; empty for a harmless log and for an unknown failure.
    Breakdown failure{};
    Circumstances build{};
    LogOutcome outcome = LogOutcome::Unknown;

    /// The likeliest.
    Kind kind() const { return diagnoses.isEmpty() ? Kind::None : diagnoses.first().kind.id; }
    /// The line that shows it, or else the first error.
    LogLine line() const { return diagnoses.isEmpty() ? failure.message : diagnoses.first().line; }
    /// Whether there is no diagnosis better than a guess.
    bool isOpen() const { return diagnoses.isEmpty() || diagnoses.first().certainty == Certainty::Guess; }
    /// What to say where there is no diagnosis.
    QString outcomeText() const;
};

QJsonObject toJson(const LogVerdict& verdict);

/// Reads to the end of `log`, in constant memory. What is `known` of the build goes before what the log gives away.
LogVerdict diagnose(QIODevice& log, const Circumstances& known = {});
LogVerdict diagnoseText(const QString& text);
/// Finds nothing in a file that cannot be read.
LogVerdict diagnoseFile(const QString& path, qint64 offset = 0, const Circumstances& known = {});

} // namespace tfw
