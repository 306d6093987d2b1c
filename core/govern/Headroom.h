#pragma once

#include "core/govern/Throttle.h"
#include "core/machine/Gauges.h"

namespace tfw {

struct BuildMemory
{
    Bytes used{}; ///< Private memory of all the build's processes, in RAM or swapped out.
    Bytes swapped{};
    Bytes server{}; ///< Bazel's share of `used`.
};

/// The user's other builds that are running.
struct Neighbours
{
    int count = 0;
    Bytes used{};
    Bytes highestLimit{};
};

struct Headroom
{
    Bytes amount{};     ///< What the build may still take; the least that its limit, the machine and a cgroup allow.
    Bytes lastResort{}; ///< The part of the desktop's reserve that a single action may use.
    Bytes capacity{};   ///< What the build could have if nothing else ran.
    Bytes margin{};     ///< The part of the limit that is kept free, for what actions take between two looks.
    bool isPastLimit = false; ///< The user's own limit leaves no room, whatever the machine has.
};

Headroom headroomOf(const Throttle& throttle, const BuildMemory& build, const MemoryReading& machine,
                    const std::optional<CgroupReading>& cgroup, const Neighbours& neighbours = {});

/// How much to set aside for a server that is at `server` with a Java heap of at most `heap`.
Bytes serverGrowthBudget(Bytes server, Bytes heap);

} // namespace tfw
