#pragma once

#include "core/log/LineKind.h"
#include "core/log/LogIndex.h"
#include "core/log/RowSet.h"

#include <QHash>
#include <QRegularExpression>

namespace tfw {

/// Scans read a log that is already indexed, a batch at a time on a worker thread, and keep up as it grows.

enum class LogFilter { All, WithoutNoise, Problems, Errors };

struct LogQuery
{
    QString text{};
    bool isPattern = false;
    bool matchesCase = false;

    QRegularExpression expression() const;
    bool operator==(const LogQuery&) const = default;
};

/// The rows that pass a filter and match a query.
struct RowScan
{
    LogFilter filter = LogFilter::All;
    LogQuery query{};
    RowSet rows{};
    qint64 scanned = 0; ///< Bytes.

    qint64 progress() const { return scanned; }
    RowScan extended(const LogIndex& index, qint64 most) const;
};

struct Problem
{
    LineKind kind = LineKind::Warning;
    QString text{}; ///< Of the first.
    qint64 firstRow = 0;
    qint64 count = 0;
};

/// One problem for each cause of errors, and one for warnings that differ only in their place and names.
struct ProblemScan
{
    static constexpr int mostGroups = 500; ///< Of each kind; the last takes in all further ones.

    QList<Problem> problems{}; ///< By first appearance.
    QHash<QByteArray, qsizetype> groups{};
    QHash<LineKind, int> groupCounts{};
    std::optional<Problem> unexplained{}; ///< Bazel's latest announcement of a failure, until its reason comes.
    qint64 scannedRows = 0;

    qint64 progress() const { return scannedRows; }
    ProblemScan extended(const LogIndex& index, qint64 most) const;
};

} // namespace tfw
