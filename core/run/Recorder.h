#pragma once

#include "core/forecast/Activity.h"
#include "core/forecast/TimeLeft.h"
#include "core/log/ConsoleDecoder.h"
#include "core/run/Journal.h"

namespace tfw {

/// Turns the governor's looks into what viewers show: samples, the actions' spans, the activity and the time left.
class Recorder
{
public:
    Recorder(RunFolder run, const Plan& plan, Journal& journal);

    /// Whether the time left has neither an earlier build to go by, nor the list of this one's compiles.
    bool lacksCompiles() const;
    /// Call it when that list has been written.
    void rereadRun();

    void addLook(const GovernorReport& report);
    /// Once a second.
    void sample(const GovernorReport& report, const ConsoleDecoder& console);

private:
    void followActivity(const GovernorReport& report, const ConsoleDecoder& console);

    RunFolder m_run;
    std::optional<RunFolder> m_precedent;
    Journal& m_journal;
    TimeLeftEstimator m_estimator;
    ActivityReader m_activity;
    Bytes m_peakSinceSample;
};

} // namespace tfw
