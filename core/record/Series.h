#pragma once

#include "core/govern/ActionSpan.h"
#include "core/record/Records.h"

#include <QList>

namespace tfw {

/// The highest of each figure in each of `count` equal slices of a stretch of time, so that no peak is lost.
/// A slice's `time` and `logSize` are those of its first sample; one without any sample is left out.
QList<RunSample> peaksOf(const QList<RunSample>& samples, std::chrono::milliseconds from, std::chrono::milliseconds to,
                         int count);
/// The sample in which `time` falls. There must be one.
const RunSample& sampleAt(const QList<RunSample>& samples, std::chrono::milliseconds time);
/// The largest first.
QList<ActionSpan> actionsAt(const QList<ActionSpan>& spans, std::chrono::milliseconds time);

} // namespace tfw
