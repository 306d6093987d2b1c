#pragma once

#include "core/base/Bytes.h"
#include "core/machine/Host.h"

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

struct KernelCounters
{
    qint64 pagesSwappedOut = 0;
    std::chrono::microseconds memoryStall{}; ///< Time in which every task waited for memory.
};

/// The machine's live figures: the only reader of the system-wide files under /proc and /sys.
class Gauges
{
public:
    explicit Gauges(Host host);

    MemoryReading memory() const;
    /// Empty when no cgroup sets a limit.
    std::optional<CgroupReading> cgroup() const;
    KernelCounters counters() const;
    /// The hottest CPU sensor in degrees Celsius; empty without one.
    std::optional<int> temperature() const;
    /// Cores, less what affinity and a cgroup's quota withhold.
    int cores() const;

private:
    struct Cgroup
    {
        QString folder;
        bool unified = false;
    };

    /// From this process's own up to the root, in both hierarchies.
    QList<Cgroup> cgroupsOf(const QString& controller) const;

    Host m_host;
    QList<Cgroup> m_memoryCgroups;
    QStringList m_sensors;
};

/// The number after `name` at the start of a line of a /proc or cgroup file; 0 when absent.
qint64 fieldOf(const QByteArray& table, QByteArrayView name);

} // namespace tfw
