#include "core/system/linux/LinuxProcess.h"

#include "core/system/linux/KernelFiles.h"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <sys/epoll.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tfw::os {
namespace {

/// The fields of /proc/PID/stat, as proc(5) numbers them.
enum class Stat : std::size_t {
    State = 3,
    Parent = 4,
    Group = 5,
    Flags = 9,
    UserTime = 14,
    SystemTime = 15,
    ChildrensUserTime = 16,
    ChildrensSystemTime = 17,
    StartTime = 22,
};

std::optional<ProcessStatus> parseStat(std::string_view text)
{
    const std::size_t endOfName = text.rfind(") "); // the name may hold anything
    if (endOfName == std::string_view::npos)
        return std::nullopt;
    const Strings fields = splitAt(' ', text.substr(endOfName + 2));
    const auto indexOf = [](Stat field) { return std::size_t(field) - std::size_t(Stat::State); };
    if (fields.size() <= indexOf(Stat::StartTime))
        return std::nullopt;
    const auto number = [&](Stat field) { return numberIn(fields[indexOf(field)]); };

    constexpr std::int64_t forkedWithoutExec = 0x40;
    static const std::int64_t ticksPerSecond = ::sysconf(_SC_CLK_TCK);
    const std::int64_t ticks = number(Stat::UserTime) + number(Stat::SystemTime) + number(Stat::ChildrensUserTime)
                               + number(Stat::ChildrensSystemTime);
    return ProcessStatus{.parent = pid_t(number(Stat::Parent)),
                         .group = pid_t(number(Stat::Group)),
                         .birth = number(Stat::StartTime),
                         .isZombie = fields[indexOf(Stat::State)] == "Z",
                         .hasExecuted = (number(Stat::Flags) & forkedWithoutExec) == 0,
                         .cpu = std::chrono::milliseconds(1000 * ticks / ticksPerSecond)};
}

Descriptor pin(pid_t pid)
{
    return Descriptor(int(::syscall(SYS_pidfd_open, pid, 0)));
}

} // namespace

std::unique_ptr<ProcessHandle> LinuxProcess::open(pid_t pid, const Descriptor& exits)
{
    auto process = std::make_unique<LinuxProcess>(pid, exits);
    if (!process->m_first)
        return nullptr;
    return process;
}

LinuxProcess::LinuxProcess(pid_t pid, const Descriptor& exits)
    : m_pid(pid)
    , m_exits(exits)
    , m_statm(file("statm"))
    , m_first(parseStat(Descriptor(file("stat")).reread(1024)))
{
}

std::string LinuxProcess::file(const char* name) const
{
    return "/proc/" + std::to_string(m_pid) + '/' + name;
}

std::optional<ProcessStatus> LinuxProcess::status() const
{
    const auto status = parseStat(Descriptor(file("stat")).reread(1024));
    if (!status || !m_first || status->birth != m_first->birth)
        return std::nullopt;
    return status;
}

std::optional<ByteCount> LinuxProcess::memory() const
{
    static const ByteCount pageSize = ::sysconf(_SC_PAGESIZE);
    const std::string pages = m_statm.reread(96);
    if (pages.empty())
        return std::nullopt;
    char* next = nullptr;
    [[maybe_unused]] const std::int64_t mapped = std::strtoll(pages.c_str(), &next, 10);
    const std::int64_t resident = std::strtoll(next, &next, 10);
    const std::int64_t shared = std::strtoll(next, &next, 10);
    return (resident - shared) * pageSize;
}

ByteCount LinuxProcess::swapped() const
{
    return fieldOf(Descriptor(file("status")).reread(), "VmSwap:") * 1024;
}

SchedulerTimes LinuxProcess::schedulerTimes() const
{
    const Strings times = splitAt(' ', Descriptor(file("schedstat")).reread(96));
    if (times.size() < 2)
        return {};
    return {.running = std::chrono::nanoseconds(numberIn(times[0])),
            .starved = std::chrono::nanoseconds(numberIn(times[1]))};
}

Strings LinuxProcess::commandLine() const
{
    return splitAt('\0', readWhole(file("cmdline")));
}

Strings LinuxProcess::environment() const
{
    return splitAt('\0', readWhole(file("environ")));
}

void LinuxProcess::signal(int number)
{
    send(number, false);
}

void LinuxProcess::signalGroup(int number)
{
    send(number, true);
}

/// Pins the pid before checking whose it is, so that it cannot change hands in between.
void LinuxProcess::send(int number, bool toGroup) const
{
    constexpr unsigned wholeGroup = 4; // PIDFD_SIGNAL_PROCESS_GROUP, from Linux 6.9
    const Descriptor pinned = pin(m_pid);
    if (!status())
        return;
    if (pinned.isOpen()
        && (::syscall(SYS_pidfd_send_signal, pinned.number(), number, nullptr, toGroup ? wholeGroup : 0U) == 0
            || errno == ESRCH))
        return;
    ::kill(toGroup ? -m_pid : m_pid, number);
}

void LinuxProcess::makeExpendable()
{
    writeValue(file("oom_score_adj").c_str(), "1000");
    // Each action is a session of its own, and with autogroups a session's nice value is all that counts.
    if (::getpgid(m_pid) == m_pid)
        writeValue(file("autogroup").c_str(), "10");
}

void LinuxProcess::watchExit()
{
    if (m_exit.isOpen())
        return;
    m_exit = pin(m_pid);
    epoll_event once{.events = EPOLLIN | EPOLLONESHOT, .data = {}};
    ::epoll_ctl(m_exits.number(), EPOLL_CTL_ADD, m_exit.number(), &once);
}

void LinuxProcess::reap()
{
    ::waitpid(m_pid, nullptr, WNOHANG);
}

} // namespace tfw::os
