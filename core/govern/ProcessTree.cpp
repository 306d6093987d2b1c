#include "core/govern/ProcessTree.h"

#include "core/machine/Gauges.h"

#include <QDeadlineTimer>
#include <QThread>

#include <csignal>
#include <dirent.h>
#include <sys/syscall.h>
#include <sys/wait.h>

using namespace std::chrono_literals;

namespace tfw {
namespace {

QString procFile(pid_t pid, const char* name)
{
    return "/proc/" + QString::number(pid) + '/' + QLatin1StringView(name);
}

/// Fills in what /proc/PID/stat holds. False if the process is gone, or the pid is by now another's.
bool readStat(Process& process)
{
    const QByteArray text = Descriptor(procFile(process.pid, "stat")).reread(1024);
    const QByteArrayList fields = text.mid(text.lastIndexOf(')') + 2).split(' '); // the name may hold anything
    const auto field = [&](int number) { return fields.value(number - 3).toLongLong(); };
    if (text.isEmpty() || (process.birth != 0 && process.birth != field(22)))
        return false;
    constexpr qint64 forkedWithoutExec = 0x40;
    static const qint64 ticksPerSecond = ::sysconf(_SC_CLK_TCK);
    process.isZombie = fields.first() == "Z";
    process.parent = pid_t(field(4));
    process.group = pid_t(field(5));
    process.hasExecuted = (field(9) & forkedWithoutExec) == 0;
    process.cpu = 1000ms * (field(14) + field(15) + field(16) + field(17)) / ticksPerSecond;
    process.birth = field(22);
    return true;
}

bool isStillThere(const Process& process)
{
    Process probe{.pid = process.pid, .birth = process.birth};
    return readStat(probe);
}

/// Pins the pid before checking whose it is, so that it cannot change hands in between.
void sendSignal(const Process& process, int number, bool toGroup)
{
    constexpr unsigned wholeGroup = 4; // PIDFD_SIGNAL_PROCESS_GROUP, from Linux 6.9
    const Descriptor pinned(int(::syscall(SYS_pidfd_open, process.pid, 0)));
    if (!isStillThere(process))
        return;
    if (pinned.isOpen()
        && (::syscall(SYS_pidfd_send_signal, pinned.number(), number, nullptr, toGroup ? wholeGroup : 0U) == 0
            || errno == ESRCH))
        return;
    ::kill(toGroup ? -process.pid : process.pid, number);
}

void writeProcFile(pid_t pid, const char* name, QByteArrayView value)
{
    QFile file(procFile(pid, name));
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered | QIODevice::ExistingOnly))
        file.write(value.data(), value.size());
}

std::set<pid_t> allPids()
{
    std::set<pid_t> pids;
    const std::unique_ptr<DIR, int (*)(DIR*)> folder(::opendir("/proc"), ::closedir);
    while (const dirent* entry = folder ? ::readdir(folder.get()) : nullptr) {
        if (const auto pid = pid_t(std::strtol(entry->d_name, nullptr, 10)); pid > 0)
            pids.insert(pids.end(), pid);
    }
    return pids;
}

} // namespace

void ProcessTree::discover()
{
    std::set<pid_t> pids = allPids();
    std::vector<Process> unseen;
    for (const pid_t pid : pids) {
        if (m_processes.contains(pid) || m_strangers.contains(pid))
            continue;
        if (Process process{.pid = pid, .statm = Descriptor(procFile(pid, "statm"))}; readStat(process))
            unseen.push_back(std::move(process));
    }
    // When pids wrap around, a child may come before its parent.
    for (bool adopted = true; adopted;) {
        adopted = false;
        for (Process& process : unseen) {
            if (!m_processes.contains(process.pid)
                && (process.parent == ::getpid() || m_processes.contains(process.parent))) {
                const pid_t pid = process.pid;
                m_processes.emplace(pid, std::exchange(process, {.pid = pid}));
                adopted = true;
            }
        }
    }
    for (const Process& process : unseen) {
        if (process.parent != 0 && !m_strangers.contains(process.parent))
            m_doubtful.push_back(process.pid);
    }
    std::erase_if(pids, [this](pid_t pid) { return m_processes.contains(pid); });
    m_strangers = std::move(pids);
}

void ProcessTree::watchExit(pid_t pid)
{
    Descriptor& exit = m_processes.at(pid).exit;
    if (exit.isOpen())
        return;
    exit = Descriptor(int(::syscall(SYS_pidfd_open, pid, 0)));
    epoll_event once{.events = EPOLLIN | EPOLLONESHOT, .data = {}};
    ::epoll_ctl(m_exits.number(), EPOLL_CTL_ADD, exit.number(), &once);
}

void ProcessTree::refresh(bool thorough)
{
    std::array<epoll_event, 64> ended{};
    ::epoll_wait(m_exits.number(), ended.data(), int(ended.size()), 0);

    if (thorough) {
        for (const pid_t pid : std::exchange(m_doubtful, {}))
            m_strangers.erase(pid);
    }
    const QByteArray newestPid = m_load.reread(128).split(' ').last();
    if (std::exchange(m_newestPid, newestPid) != newestPid || thorough)
        discover();

    static const qint64 pageSize = ::sysconf(_SC_PAGESIZE);
    for (auto entry = m_processes.begin(); entry != m_processes.end();) {
        Process& process = entry->second;
        const QByteArray pages = process.statm.reread(96);
        char* next = nullptr;
        const qint64 size = std::strtoll(pages.constData(), &next, 10);
        const qint64 resident = std::strtoll(next, &next, 10);
        const qint64 shared = std::strtoll(next, &next, 10);
        const bool isSettling = process.looks++ < 3 || size == 0;
        if (pages.isEmpty() || ((thorough || isSettling) && !readStat(process))) {
            entry = m_processes.erase(entry);
            continue;
        }
        // Between vfork and exec, a child of the JVM shows all the JVM's memory as its own.
        const auto parent = m_processes.find(process.parent);
        const bool isBorrowing = !process.hasExecuted && parent != m_processes.end() && parent->second.isBazelServer;
        process.memory = isBorrowing ? Bytes() : Bytes((resident - shared) * pageSize);
        if (process.parent == ::getpid() && !process.isBazelServer && (thorough || isSettling))
            process.isBazelServer = !commandLine(process).filter("A-server.jar").isEmpty();
        if (thorough) {
            const QByteArrayList times = Descriptor(procFile(process.pid, "schedstat")).reread(96).split(' ');
            const std::chrono::nanoseconds starved(times.value(1).toLongLong());
            process.busy = std::chrono::nanoseconds(times.value(0).toLongLong()) + starved;
            process.latelyStarved = std::max(starved - process.starved, 0ns);
            process.starved = starved;
        }
        if (thorough && process.memory + process.swapped > 8_MiB)
            process.swapped = Bytes(fieldOf(Descriptor(procFile(process.pid, "status")).reread(), "VmSwap:") * 1024);
        ++entry;
    }
}

void ProcessTree::signal(const Process& process, int number)
{
    sendSignal(process, number, false);
}

void ProcessTree::signalGroup(const Process& leader, int number)
{
    sendSignal(leader, number, true);
}

void ProcessTree::signalAll(int number) const
{
    for (const auto& [pid, process] : m_processes)
        signal(process, number);
}

void ProcessTree::reap(pid_t except) const
{
    for (const auto& [pid, process] : m_processes) {
        if (process.isZombie && pid != except)
            ::waitpid(pid, nullptr, WNOHANG);
    }
}

void ProcessTree::endAll()
{
    const auto waitUntil = [this](std::chrono::milliseconds patience, auto isFine) {
        for (const QDeadlineTimer deadline(patience);; QThread::msleep(15)) {
            m_strangers.clear();
            refresh(true);
            reap(0);
            if (std::ranges::all_of(m_processes, [&](const auto& entry) { return isFine(entry.second); })
                || deadline.hasExpired())
                return;
        }
    };
    // A zombie that is not ours to collect has given all its memory back.
    const auto nothing = [](const Process& process) { return process.isZombie && process.parent != ::getpid(); };
    waitUntil(0s, nothing);
    // An interrupted client makes the server cancel its actions and save its cache.
    for (const auto& [pid, process] : m_processes) {
        if (!process.isBazelServer)
            signal(process, SIGINT);
    }
    signalAll(SIGCONT);
    waitUntil(4s, [](const Process& process) { return process.isBazelServer || process.isZombie; });
    signalAll(SIGTERM);
    waitUntil(3s, nothing);
    for (int round = 0; round < 50 && !m_processes.empty(); ++round) {
        signalAll(SIGKILL);
        waitUntil(200ms, nothing);
    }
}

void ProcessTree::endStrays(const QString& variable)
{
    ProcessTree strays;
    for (const pid_t pid : allPids()) {
        QFile file(procFile(pid, "environ"));
        if (pid == ::getpid() || pid == ::getppid() || !file.open(QIODevice::ReadOnly)
            || !file.readAll().split('\0').contains(variable.toUtf8()))
            continue;
        if (Process process{.pid = pid, .statm = Descriptor(procFile(pid, "statm"))}; readStat(process)) {
            process.isBazelServer = !commandLine(process).filter("A-server.jar").isEmpty();
            strays.m_processes.emplace(pid, std::move(process));
        }
    }
    if (!strays.m_processes.empty())
        strays.endAll();
}

QStringList ProcessTree::commandLine(const Process& process)
{
    QFile file(procFile(process.pid, "cmdline"));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).split(QChar::Null, Qt::SkipEmptyParts)
                                          : QStringList();
}

void ProcessTree::makeExpendable(const Process& process)
{
    writeProcFile(process.pid, "oom_score_adj", "1000");
    // Each action is a session of its own, and with autogroups a session's nice value is all that counts.
    if (process.pid == process.group)
        writeProcFile(process.pid, "autogroup", "10");
}

} // namespace tfw
