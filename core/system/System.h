#pragma once

#include "core/system/Descriptor.h"
#include "core/system/ProcessHandle.h"

#include <memory>
#include <set>

namespace tfw {

struct SystemMemory
{
    ByteCount total = 0;
    ByteCount available = 0;
    ByteCount swapTotal = 0;
    ByteCount swapUsed = 0;
};

/// The tightest of the memory cgroups around this process.
struct CgroupMemory
{
    ByteCount limit = 0;
    ByteCount free = 0; ///< Page cache that nothing has mapped counts as free.
};

struct KernelCounters
{
    std::int64_t pagesSwappedOut = 0;        ///< In pages of 4 KB, whatever their real size.
    std::chrono::microseconds memoryStall{}; ///< Time in which every task waited for memory.
};

/// What tfwizard asks of the operating system and a test can fake. ThisProcess.h and Helpers.h have the rest.
class System
{
public:
    using Clock = std::chrono::steady_clock;

    virtual ~System() = default;

    virtual Clock::time_point now() const;
    virtual void sleepFor(std::chrono::milliseconds duration);

    virtual pid_t ownPid() const;
    /// Whether the orphans among the descendants of a supervisor become its children. If not, it has to look for them.
    virtual bool hasSubreapers() const = 0;
    virtual std::set<pid_t> pids() const = 0;
    /// While it stays the same, pids() has nothing new. Empty where the system does not tell.
    virtual std::optional<pid_t> newestPid() const = 0;
    /// Null if there is no such process, or if it cannot be read. The system must outlive the handle.
    virtual std::unique_ptr<ProcessHandle> open(pid_t pid) = 0;
    /// Readable from when a watched process ends until the next clearExits().
    virtual const Descriptor& exits() const = 0;
    virtual void clearExits() = 0;

    virtual SystemMemory memory() const = 0;
    /// Empty when no cgroup sets a limit.
    virtual std::optional<CgroupMemory> cgroup() const = 0;
    virtual KernelCounters counters() const = 0;
    /// The hottest CPU sensor in degrees Celsius; empty without one.
    virtual std::optional<int> temperature() const = 0;
    /// Cores, less what affinity and a cgroup's quota withhold.
    virtual int cores() const = 0;
    /// The kernel's own text about the CPU; empty where the `sysctl` program has to be asked.
    virtual std::string cpuDescription() const = 0;
    /// As the kernel's driver numbers them: 90010 is gfx90a.
    virtual std::vector<int> amdGpuTargets() const = 0;
    /// True only if the routes can be read, and none of them is a default one.
    virtual bool lacksDefaultRoute() const = 0;
};

/// The system that this program was compiled for. On Linux it reads the machine's figures from the stand-in tree at
/// `root`, unless that is empty. Its processes are always the real ones.
std::unique_ptr<System> makeSystem(const std::string& root);

/// The same for the root that TFWIZARD_SYSTEM_ROOT names, made at the first call. Do not use it across a fork.
System& nativeSystem();

} // namespace tfw
