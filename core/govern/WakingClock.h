#pragma once

#include <chrono>

namespace tfw {

/// A clock that leaves out the time in which the machine or the supervisor was suspended. It is ticked many times a
/// second, so a long silence is taken for that.
class WakingClock
{
public:
    using Source = std::chrono::steady_clock;

    explicit WakingClock(Source::time_point start = Source::now())
        : m_lastTick(start)
    {
    }

    /// Returns how far it has moved.
    std::chrono::milliseconds tick(Source::time_point time)
    {
        constexpr std::chrono::seconds longestSilence{3};
        const auto passed = std::chrono::floor<std::chrono::milliseconds>(time - m_lastTick);
        m_lastTick += passed;
        const auto counted = passed > longestSilence ? std::chrono::milliseconds() : passed;
        m_now += counted;
        return counted;
    }

    /// As of the last tick.
    std::chrono::milliseconds now() const { return m_now; }

private:
    Source::time_point m_lastTick;
    std::chrono::milliseconds m_now{};
};

} // namespace tfw
