#pragma once

#include <QIODevice>
#include <QStringList>

namespace tfw {

/// A row of `failures.json`, which explains the patterns.
struct FailureKind
{
    QString id;
    QString cause;
    QString fix;
    QStringList sure;
    QStringList likely;
};

const QList<FailureKind>& failureKinds();

struct LogLine
{
    qint64 number = 0; ///< From 1; 0 for no line.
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
};

/// Reads to the end of `log`, in constant memory.
LogVerdict diagnose(QIODevice& log);

} // namespace tfw
