#pragma once

#include <QList>
#include <QString>

namespace tfw::test {

/// The median relative errors of the time left over a recorded build, from a fifth of the way on.
struct ReplayErrors
{
    QString workload;
    double withHistory = 0;
    double firstBuild = 0;
    double counter = 0;    ///< Of extrapolating Bazel's counter.
    double rangeHolds = 0; ///< The share of moments, with history, at which the truth was within the range.
};

/// Replays the second recording of each workload in `tests/data/recordings`, with the first as its history.
QList<ReplayErrors> replayAll();
/// The median of each figure.
ReplayErrors medianOf(const QList<ReplayErrors>& replays);

} // namespace tfw::test
