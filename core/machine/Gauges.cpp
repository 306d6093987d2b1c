#include "core/machine/Gauges.h"

namespace tfw {

MemoryReading Gauges::memory() const
{
    const SystemMemory memory = m_system.memory();
    return {.total = Bytes(memory.total),
            .available = Bytes(memory.available),
            .swapTotal = Bytes(memory.swapTotal),
            .swapUsed = Bytes(memory.swapUsed)};
}

std::optional<CgroupReading> Gauges::cgroup() const
{
    const std::optional<CgroupMemory> cgroup = m_system.cgroup();
    if (!cgroup)
        return std::nullopt;
    return CgroupReading{.limit = Bytes(cgroup->limit), .free = Bytes(cgroup->free)};
}

} // namespace tfw
