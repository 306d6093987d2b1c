#pragma once

#include "core/base/Bytes.h"
#include "core/base/Descriptor.h"

#include <QStringList>

#include <chrono>
#include <map>
#include <set>
#include <sys/epoll.h>
#include <vector>

namespace tfw {

struct Process
{
    pid_t pid = 0;
    pid_t parent = 0;
    pid_t group = 0;
    qint64 birth = 0; ///< In clock ticks since boot. With the pid, it identifies the process for good.
    bool isZombie = false;
    bool hasExecuted = false; ///< False between fork and exec.
    bool isBazelServer = false;
    Bytes memory{}; ///< Anonymous memory in RAM.
    Bytes swapped{};
    std::chrono::milliseconds cpu{}; ///< With that of the children it has waited for.

    std::chrono::nanoseconds busy{};          ///< On a core, or waiting for one.
    std::chrono::nanoseconds starved{};       ///< The part of that which it waited.
    std::chrono::nanoseconds latelyStarved{}; ///< Between the last two thorough refreshes.

    int looks = 0;
    Descriptor statm{}; ///< Stays tied to this very process, even if its pid is reused.
    Descriptor exit{};  ///< Open once watchExit() has been called for it.
};

/// The descendants of this process, and the only way in which the supervisor signals anything.
class ProcessTree
{
public:
    /// Finds new descendants and reads everyone's memory. `thorough` also reads what is dearer and changes slowly.
    void refresh(bool thorough);

    const std::map<pid_t, Process>& processes() const { return m_processes; }

    /// Makes exits() readable from when that process ends until the next refresh().
    void watchExit(pid_t pid);
    const Descriptor& exits() const { return m_exits; }

    /// These do nothing if the process has ended, whoever has its pid by now.
    static void signal(const Process& process, int number);
    static void signalGroup(const Process& leader, int number);
    void signalAll(int number) const;

    /// Collects the orphans that have ended. `except` is a child that somebody else waits for.
    void reap(pid_t except) const;

    /// Cancels whatever still runs, politely first, and returns when no descendant is left.
    void endAll();

    /// Ends the processes that have `variable` in their environment, and their descendants. They are what a supervisor
    /// left when it was killed, and may be stopped for good.
    static void endStrays(const QString& variable);

    static QStringList commandLine(const Process& process);
    /// Makes it the kernel's first choice to kill, and the scheduler's last.
    static void makeExpendable(const Process& process);

private:
    void discover();

    std::map<pid_t, Process> m_processes;
    std::set<pid_t> m_strangers;
    std::vector<pid_t>
        m_doubtful; ///< Strangers whose parent was unknown: it may have ended just then, leaving them to us.
    Descriptor m_load{QStringLiteral("/proc/loadavg")};
    QByteArray m_newestPid;
    Descriptor m_exits{::epoll_create1(EPOLL_CLOEXEC)};
};

} // namespace tfw
