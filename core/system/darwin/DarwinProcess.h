#pragma once

#include "core/system/Descriptor.h"
#include "core/system/ProcessHandle.h"
#include "core/system/darwin/Decoding.h"

#include <memory>
#include <sys/resource.h>

namespace tfw::os {

/// macOS cannot pin a pid, so each answer is checked against the time at which the process started.
class DarwinProcess : public ProcessHandle
{
public:
    /// Null if there is no such process, or if it is another user's. `exits` is the kqueue that watchExit() joins.
    static std::unique_ptr<ProcessHandle> open(pid_t pid, const Descriptor& exits);
    DarwinProcess(pid_t pid, std::uint64_t birth, const Descriptor& exits);

    std::optional<ProcessStatus> status() const override;
    std::optional<ByteCount> memory() const override;
    ByteCount swapped() const override;
    SchedulerTimes schedulerTimes() const override;
    Strings commandLine() const override;
    Strings environment() const override;

    void signal(int number) override;
    void signalGroup(int number) override;
    void makeExpendable() override;
    void watchExit() override;
    void reap() override;

private:
    /// Empty once it is gone.
    std::optional<rusage_info_v4> usage() const;
    LaunchWords launchWords() const;

    pid_t m_pid;
    std::uint64_t m_birth; ///< In Mach time. An exec keeps it.
    const Descriptor& m_exits;
    bool m_isWatched = false;
};

} // namespace tfw::os
