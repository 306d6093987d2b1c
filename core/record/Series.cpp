#include "core/record/Series.h"

#include <cmath>
#include <span>

namespace tfw {

QList<RunSample> peaksOf(const QList<RunSample>& samples, std::chrono::milliseconds from, std::chrono::milliseconds to,
                         int count)
{
    QList<RunSample> peaks;
    // One more on each side, so that the curve reaches the edges.
    const auto first = std::ranges::lower_bound(samples, from, {}, &RunSample::time);
    const auto last = std::ranges::upper_bound(samples, to, {}, &RunSample::time);
    const double slice = double((to - from).count()) / std::max(count, 1);
    double sliceEnd = 0;
    for (const RunSample& sample :
         std::span(first - int(first != samples.begin()), last + int(last != samples.end()))) {
        const auto time = double((sample.time - from).count());
        if (peaks.isEmpty() || time >= sliceEnd) {
            peaks.append(sample);
            sliceEnd = (std::floor(time / slice) + 1) * slice;
            continue;
        }
        RunSample& peak = peaks.last();
        const Bytes all = std::max(peak.build + peak.others, sample.build + sample.others);
        const int actions = std::max(peak.running + peak.held, sample.running + sample.held);
        peak.build = std::max(peak.build, sample.build);
        peak.others = all - peak.build;
        peak.swap = std::max(peak.swap, sample.swap);
        peak.limit = sample.limit;
        peak.busyCores = std::max(peak.busyCores, sample.busyCores);
        peak.running = std::max(peak.running, sample.running);
        peak.held = actions - peak.running;
    }
    return peaks;
}

const RunSample& sampleAt(const QList<RunSample>& samples, std::chrono::milliseconds time)
{
    const auto found = std::ranges::lower_bound(samples, time, {}, &RunSample::time);
    return found == samples.end() ? samples.last() : *found;
}

QList<ActionSpan> actionsAt(const QList<ActionSpan>& spans, std::chrono::milliseconds time)
{
    QList<ActionSpan> found;
    std::ranges::copy_if(spans, std::back_inserter(found),
                         [time](const ActionSpan& span) { return span.start <= time && time <= span.end; });
    std::ranges::sort(found, std::greater(), &ActionSpan::peak);
    return found;
}

} // namespace tfw
