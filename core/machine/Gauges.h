#pragma once

#include "core/base/Bytes.h"
#include "core/system/System.h"

namespace tfw {

struct MemoryReading
{
    Bytes total;
    Bytes available;
    Bytes swapTotal{};
    Bytes swapUsed{};
};

/// The tightest of the memory cgroups around this process.
struct CgroupReading
{
    Bytes limit;
    Bytes free; ///< Page cache that nothing has mapped counts as free.
};

/// A system's live figures, in tfwizard's own units.
class Gauges
{
public:
    explicit Gauges(const System& system = nativeSystem())
        : m_system(system)
    {
    }

    MemoryReading memory() const;
    /// Empty when no cgroup sets a limit.
    std::optional<CgroupReading> cgroup() const;
    KernelCounters counters() const { return m_system.counters(); }
    /// The hottest CPU sensor in degrees Celsius; empty without one.
    std::optional<int> temperature() const { return m_system.temperature(); }
    /// Cores, less what affinity and a cgroup's quota withhold.
    int cores() const { return m_system.cores(); }

private:
    const System& m_system;
};

} // namespace tfw
