#pragma once

#include "core/forecast/Activity.h"
#include "core/forecast/TimeLeft.h"
#include "core/log/ConsoleDecoder.h"
#include "core/record/Journal.h"

namespace tfw {

/// Turns the governor's looks into what viewers show: samples, the actions' spans, the activity, the share that is done
/// and the time left.
class Recorder
{
public:
    explicit Recorder(Journal& journal);

    /// Reads Bazel's answer about its actions, and the records of this run and earlier ones. Blocks.
    static TimeLeftEstimator::Foreknowledge foresee(const RunFolder& run, const Plan& plan, const QString& answerFile,
                                                    const QString& outputBase);
    /// `finished` are the actions of the run's earlier attempts.
    void beginBuild(const TimeLeftEstimator::Foreknowledge& known, const QList<ActionSpan>& finished);

    void addLook(const GovernorReport& report);
    /// Once a second.
    void sample(const GovernorReport& report, const ConsoleDecoder& console);

private:
    bool isBuilding() const;
    void followActivity(const GovernorReport& report, const ConsoleDecoder& console);
    void followProgress(const GovernorReport& report);

    Journal& m_journal;
    std::optional<TimeLeftEstimator> m_estimator;
    ActivityReader m_activity;
    Bytes m_peakSinceSample;
    int m_listedActions = 0;
    int m_lastTotal = 0;
    std::chrono::milliseconds m_lastGrowth{};
    bool m_hasEstimated = false;
};

} // namespace tfw
