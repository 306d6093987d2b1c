#pragma once

#include "core/system/Strings.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <sys/types.h>

namespace tfw {

using ByteCount = std::int64_t;

struct ProcessStatus
{
    pid_t parent = 0;
    pid_t group = 0;
    std::int64_t birth = 0; ///< In the system's own unit; a younger process has a higher one.
    bool isZombie = false;
    bool hasExecuted = false;        ///< False between fork and exec.
    std::chrono::milliseconds cpu{}; ///< With that of the children it has waited for.
};

struct SchedulerTimes
{
    std::chrono::nanoseconds running{};
    std::chrono::nanoseconds starved{}; ///< Ready to run, and waiting for a core.
};

/// One process, for good. Once that is gone, no signal reaches whichever has its pid by then.
class ProcessHandle
{
public:
    virtual ~ProcessHandle() = default;

    /// Empty once it is gone.
    virtual std::optional<ProcessStatus> status() const = 0;
    /// Its private memory in RAM: none for a zombie, and empty once it is gone. This is the cheapest question.
    virtual std::optional<ByteCount> memory() const = 0;
    /// Its private memory that is swapped out or compressed.
    virtual ByteCount swapped() const = 0;
    virtual SchedulerTimes schedulerTimes() const = 0;
    virtual Strings commandLine() const = 0;
    /// Each is `NAME=VALUE`. Empty where the system keeps it secret.
    virtual Strings environment() const = 0;

    virtual void signal(int number) = 0;
    /// Signals the process group that it leads.
    virtual void signalGroup(int number) = 0;
    /// Makes it the kernel's first choice to kill, and the scheduler's last, as far as the system allows.
    virtual void makeExpendable() = 0;
    /// Has System::exits() become readable when it ends.
    virtual void watchExit() = 0;
    /// Collects it, if it is a child of this process and has ended.
    virtual void reap() = 0;
};

} // namespace tfw
