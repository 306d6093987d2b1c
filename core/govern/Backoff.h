#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace tfw {

/// A ceiling on jobs that drops under strain and climbs back by itself.
class Backoff
{
public:
    using Time = std::chrono::milliseconds;

    /// Halves `jobs`, the number allowed now.
    void cut(int jobs, Time now)
    {
        m_ceiling = std::max(1, jobs / 2);
        m_since = now;
    }

    /// One more job for every few seconds since the last cut.
    int limit(int wanted, Time now) const
    {
        constexpr std::chrono::seconds climb(4);
        return m_ceiling ? int(std::min<long long>(wanted, *m_ceiling + (now - m_since) / climb)) : wanted;
    }

private:
    std::optional<int> m_ceiling;
    Time m_since{};
};

} // namespace tfw
