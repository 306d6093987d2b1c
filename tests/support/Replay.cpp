#include "tests/support/Replay.h"

#include "core/base/Lists.h"
#include "core/forecast/TimeLeft.h"
#include "core/run/RunFolder.h"
#include "tests/support/Testing.h"

#include <cmath>

namespace tfw::test {

namespace {

double medianOf(QList<double> values)
{
    std::ranges::sort(values);
    return values.value(values.size() / 2);
}

ReplayErrors replay(const QString& folder)
{
    using Time = std::chrono::milliseconds;
    const RunFolder run(folder + "/second");
    const QList<ActionSpan> spans = run.spans();
    if (spans.isEmpty())
        qFatal("%s holds no recording.", qPrintable(folder));
    const Time end = spans.last().end;
    std::array estimators{TimeLeftEstimator(RunFolder(folder + "/first").spans()),
                          TimeLeftEstimator({}, run.compiles())};
    std::array<QList<double>, 3> errors;
    int held = 0;
    qsizetype finished = 0;
    qint64 offset = 0;
    for (const RunSample& sample : run.samplesFrom(offset)) {
        if (sample.time >= end)
            break;
        TimeLeftEstimator::Moment moment{sample.time, sample.progress};
        for (; spans[finished].end <= sample.time; ++finished)
            std::ranges::for_each(estimators,
                                  [&](TimeLeftEstimator& estimator) { estimator.addFinished(spans[finished]); });
        for (const ActionSpan& span : spans.sliced(finished)) {
            if (span.start < sample.time)
                moment.running.append({span.key,
                                       span.work * (sample.time - span.start).count() / (span.end - span.start).count(),
                                       span.name});
        }
        const std::array estimates{estimators[0].estimate(moment), estimators[1].estimate(moment)};
        if (sample.time < end / 5)
            continue;
        const Time truth = end - sample.time;
        // No estimate counts as wholly wrong.
        const auto errorOf = [&](Time estimate) {
            return std::abs(double(estimate.count()) / double(truth.count()) - 1);
        };
        errors[0].append(errorOf(estimates[0].value_or(TimeLeft()).likely));
        errors[1].append(errorOf(estimates[1].value_or(TimeLeft()).likely));
        errors[2].append(errorOf(sample.progress.done > 0 ? sample.time * (sample.progress.total - sample.progress.done)
                                                                / sample.progress.done
                                                          : Time()));
        held += int(estimates[0] && estimates[0]->least <= truth && truth <= estimates[0]->most);
    }
    return {fileNameOf(folder), medianOf(errors[0]), medianOf(errors[1]), medianOf(errors[2]),
            double(held) / double(errors[0].size())};
}

} // namespace

QList<ReplayErrors> replayAll()
{
    return mapped(glob(sourcePath("tests/data/recordings/*")), replay);
}

ReplayErrors medianOf(const QList<ReplayErrors>& replays)
{
    const auto of = [&](double ReplayErrors::*figure) { return medianOf(mapped(replays, figure)); };
    return {"the median workload", of(&ReplayErrors::withHistory), of(&ReplayErrors::firstBuild),
            of(&ReplayErrors::counter), of(&ReplayErrors::rangeHolds)};
}

} // namespace tfw::test
