#include "core/supervise/ChildProcess.h"

#include "core/base/Tr.h"

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

namespace tfw {
namespace {

/// Runs between fork and exec. Bazel's server and its actions inherit all of it but the first two.
void becomeBackgroundWork()
{
    ::setpgid(0, 0);
    // It comes once for each of our threads, and a third SIGINT makes Bazel kill its server and strand the actions.
    ::prctl(PR_SET_PDEATHSIG, SIGTERM);
    ::setpriority(PRIO_PROCESS, 0, 10);
    constexpr int ofProcess = 1;
    constexpr int lowestBestEffort = 2 << 13 | 7; // the idle class could starve the build for good
    ::syscall(SYS_ioprio_set, ofProcess, 0, lowestBestEffort);
    const Descriptor score(::open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
    std::ignore = ::write(score.number(), "500", 3);
}

} // namespace

ChildProcess::ChildProcess()
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setChildProcessModifier(becomeBackgroundWork);
    m_killTimer.setSingleShot(true);
    connect(&m_killTimer, &QTimer::timeout, this, [this] { signalGroup(SIGKILL); });
    connect(this, &Child::ended, &m_killTimer, &QTimer::stop);
    connect(&m_process, &QProcess::readyRead, this, [this] { emit printed(m_process.readAll()); });
    connect(&m_process, &QProcess::finished, this, [this] { emit ended(exitCodeOf(m_process)); });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        const QString complaint = Tr::tr("%1 does not start: %2").arg(m_process.program(), m_process.errorString());
        emit printed("error: " + complaint.toUtf8() + '\n');
        emit ended(127);
    });
}

void ChildProcess::start(const Command& command, const QString& outputFile)
{
    withInherited(command).applyTo(m_process);
    m_process.setStandardOutputFile(outputFile);
    m_process.start();
}

void ChildProcess::interrupt()
{
    signalGroup(SIGINT);
    signalGroup(SIGCONT);
    if (m_process.state() != QProcess::NotRunning && !m_killTimer.isActive())
        m_killTimer.start(std::chrono::seconds(20));
}

/// The pid is ours until QProcess has waited for it.
void ChildProcess::signalGroup(int number) const
{
    if (pid() > 0 && ::kill(-pid(), number) != 0)
        ::kill(pid(), number);
}

} // namespace tfw
