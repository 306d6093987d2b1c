#pragma once

#include "core/base/EnumNames.h"
#include "core/govern/Governor.h"
#include "core/log/Progress.h"

namespace tfw {

enum class Phase { Starting, Fetching, Analysing, Working, LongAction, Held, Stalled, Ended };
constexpr auto enumNames(Phase)
{
    return std::array{"starting", "fetching", "analysing", "working", "long-action", "held", "stalled", "ended"};
}

/// The answer to "has it hung?"
struct Activity
{
    Phase phase = Phase::Starting;
    QString text{}; ///< `Linking libtensorflow_cc.so for 6 min 10 s, 3.1 GB, CPU busy`
};

/// Tells the ways apart in which a counter can stand still.
class ActivityReader
{
public:
    static constexpr std::chrono::seconds longAction{20};
    static constexpr std::chrono::minutes stall{3};

    struct Signs
    {
        std::chrono::milliseconds time{}; ///< On a clock that stands still during pauses.
        QString statusLine{};             ///< Bazel's own.
        QString download{};               ///< Its latest line on one.
        Progress progress{};
        qint64 logSize = 0;
    };

    Activity read(const Signs& signs, const GovernorReport& report);

private:
    Signs m_lastAlive;
};

} // namespace tfw
