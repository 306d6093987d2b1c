#pragma once

#include "core/log/Kind.h"

#include <QJsonObject>
#include <QList>
#include <QStringList>

class QIODevice;

namespace tfw {

/// A row of `failures.json`, which explains the patterns.
struct FailureKind
{
    Kind id = Kind::None;
    QString cause{};
    QString fix{};
    QStringList sure{};
    QStringList likely{};
    QString defect{}; ///< The id of the row of `defects.json` that it stands for, if any.
};

const QList<FailureKind>& failureKinds();
/// For one that has a row.
const FailureKind& failureKind(Kind id);

struct LogLine
{
    qint64 number = 0; ///< From 1, counted from where the reading began; 0 for no line.
    qint64 offset = 0; ///< In bytes, from the start of the file.
    QString text{};
};

struct Diagnosis
{
    FailureKind kind;
    LogLine line; ///< The first that shows it.
};

struct LogVerdict
{
    QList<Diagnosis> diagnoses{}; ///< Likeliest first; empty for a harmless log and for an unknown failure.
    LogLine firstError{};         ///< The tool's own line rather than Bazel's announcement, where there is both.

    /// The likeliest.
    Kind kind() const { return diagnoses.isEmpty() ? Kind::None : diagnoses.first().kind.id; }
    /// The line that shows it, or else the first error.
    LogLine line() const { return diagnoses.isEmpty() ? firstError : diagnoses.first().line; }
};

QJsonObject toJson(const LogVerdict& verdict);

/// Reads to the end of `log`, in constant memory.
LogVerdict diagnose(QIODevice& log);
LogVerdict diagnoseText(const QString& text);
/// Finds nothing in a file that cannot be read.
LogVerdict diagnoseFile(const QString& path, qint64 offset = 0);

} // namespace tfw
