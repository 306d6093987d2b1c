#include "core/system/darwin/DarwinProcess.h"

#include "core/system/darwin/Sysctl.h"

#include <array>
#include <csignal>
#include <libproc.h>
#include <sys/event.h>
#include <sys/proc.h>
#include <sys/wait.h>

namespace tfw::os {
namespace {

std::optional<rusage_info_v4> usageOf(pid_t pid)
{
    rusage_info_v4 usage{};
    if (::proc_pid_rusage(pid, RUSAGE_INFO_V4, reinterpret_cast<rusage_info_t*>(&usage)) != 0)
        return std::nullopt;
    return usage;
}

std::chrono::nanoseconds machTime(std::uint64_t ticks)
{
    // Under Rosetta, mach_timebase_info() tells of Intel's ticks while the kernel counts in its own.
    static const std::uint64_t frequency = sysctlValue<std::uint64_t>("hw.tbfrequency").value_or(std::nano::den);
    return durationOfTicks(ticks, frequency);
}

/// Private memory, whether in RAM, compressed or swapped out. A zombie keeps its last figure, and has none.
ByteCount footprintOf(const rusage_info_v4& usage)
{
    return usage.ri_proc_exit_abstime == 0 ? ByteCount(usage.ri_phys_footprint) : 0;
}

/// Only a debugger is told how much is compressed. What exceeds all the resident pages surely is.
ByteCount compressedOf(const rusage_info_v4& usage)
{
    return std::max<ByteCount>(footprintOf(usage) - ByteCount(usage.ri_resident_size), 0);
}

} // namespace

std::unique_ptr<ProcessHandle> DarwinProcess::open(pid_t pid, const Descriptor& exits)
{
    const auto usage = usageOf(pid);
    if (!usage)
        return nullptr;
    return std::make_unique<DarwinProcess>(pid, usage->ri_proc_start_abstime, exits);
}

DarwinProcess::DarwinProcess(pid_t pid, std::uint64_t birth, const Descriptor& exits)
    : m_pid(pid)
    , m_birth(birth)
    , m_exits(exits)
{
}

std::optional<rusage_info_v4> DarwinProcess::usage() const
{
    const auto usage = usageOf(m_pid);
    if (!usage || usage->ri_proc_start_abstime != m_birth)
        return std::nullopt;
    return usage;
}

std::optional<ProcessStatus> DarwinProcess::status() const
{
    constexpr std::uint64_t evenIfZombie = 1;
    proc_bsdinfo info{};
    if (::proc_pidinfo(m_pid, PROC_PIDTBSDINFO, evenIfZombie, &info, sizeof info) != int(sizeof info))
        return std::nullopt;
    const auto used = usage();
    if (!used)
        return std::nullopt;
    const std::uint64_t ticks =
        used->ri_user_time + used->ri_system_time + used->ri_child_user_time + used->ri_child_system_time;
    return ProcessStatus{.parent = pid_t(info.pbi_ppid),
                         .group = pid_t(info.pbi_pgid),
                         .birth = std::int64_t(m_birth),
                         .isZombie = info.pbi_status == SZOMB,
                         .hasExecuted = (info.pbi_flags & PROC_FLAG_EXEC) != 0,
                         .cpu = std::chrono::floor<std::chrono::milliseconds>(machTime(ticks))};
}

std::optional<ByteCount> DarwinProcess::memory() const
{
    const auto used = usage();
    if (!used)
        return std::nullopt;
    return footprintOf(*used) - compressedOf(*used);
}

ByteCount DarwinProcess::swapped() const
{
    return compressedOf(usage().value_or(rusage_info_v4()));
}

SchedulerTimes DarwinProcess::schedulerTimes() const
{
    const rusage_info_v4 used = usage().value_or(rusage_info_v4());
    const auto running = machTime(used.ri_user_time + used.ri_system_time);
    const auto runnable = machTime(used.ri_runnable_time); // it goes on counting while a thread runs
    return {.running = running, .starved = std::max(runnable, running) - running};
}

LaunchWords DarwinProcess::launchWords() const
{
    // A buffer that is too short gets the end of the words and no error, and one above this size is refused.
    static const auto most = std::size_t(sysctlValue<int>("kern.argmax").value_or(0));
    thread_local std::string buffer(most, '\0');
    std::array<int, 3> name{CTL_KERN, KERN_PROCARGS2, m_pid};
    std::size_t size = buffer.size();
    if (::sysctl(name.data(), name.size(), buffer.data(), &size, nullptr, 0) != 0 || !usage())
        return {};
    return decodeLaunchWords(std::string_view(buffer).substr(0, size));
}

Strings DarwinProcess::commandLine() const
{
    return launchWords().commandLine;
}

Strings DarwinProcess::environment() const
{
    return launchWords().environment;
}

void DarwinProcess::signal(int number)
{
    if (usage())
        ::kill(m_pid, number);
}

void DarwinProcess::signalGroup(int number)
{
    if (usage())
        ::kill(-m_pid, number);
}

/// Only root may choose what is killed first, and the background band would keep it off the fast cores.
void DarwinProcess::makeExpendable() {}

void DarwinProcess::watchExit()
{
    if (m_isWatched)
        return;
    m_isWatched = true;
    struct kevent change = {};
    EV_SET(&change, uintptr_t(m_pid), EVFILT_PROC, EV_ADD | EV_ONESHOT, NOTE_EXIT, 0, nullptr);
    ::kevent(m_exits.number(), &change, 1, nullptr, 0, nullptr);
}

void DarwinProcess::reap()
{
    ::waitpid(m_pid, nullptr, WNOHANG);
}

} // namespace tfw::os
