#pragma once

#include "core/system/Descriptor.h"
#include "core/system/ProcessHandle.h"

#include <memory>

namespace tfw::os {

class LinuxProcess : public ProcessHandle
{
public:
    /// Null if there is no such process. `exits` is the epoll set that watchExit() joins.
    static std::unique_ptr<ProcessHandle> open(pid_t pid, const Descriptor& exits);
    LinuxProcess(pid_t pid, const Descriptor& exits);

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
    std::string file(const char* name) const;
    void send(int number, bool toGroup) const;

    pid_t m_pid;
    const Descriptor& m_exits;
    Descriptor m_statm; ///< Stays tied to this very process, even if its pid is reused.
    Descriptor m_exit;  ///< Open once watchExit() has been called.
    std::optional<ProcessStatus> m_first;
};

} // namespace tfw::os
