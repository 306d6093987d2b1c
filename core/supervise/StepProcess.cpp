#include "core/supervise/StepProcess.h"

#include "core/base/Tr.h"
#include "core/log/Ansi.h"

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

StepProcess::StepProcess(Journal& journal)
    : m_journal(journal)
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setChildProcessModifier(becomeBackgroundWork);
    m_killTimer.setSingleShot(true);
    connect(&m_killTimer, &QTimer::timeout, this, [this] { signalGroup(SIGKILL); });
    connect(&m_process, &QProcess::readyRead, this, [this] { record(m_console.feed(m_process.readAll())); });
    connect(&m_process, &QProcess::finished, this, [this] { finish(exitCodeOf(m_process)); });
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        record(("error: " + Tr::tr("%1 does not start: %2").arg(m_process.program(), m_process.errorString()) + '\n')
                   .toUtf8());
        finish(127);
    });
}

void StepProcess::start(Command command, Continuation then, const QString& outputFile)
{
    m_then = std::move(then);
    m_console = {};
    m_tail.clear();
    m_logOffset = m_journal.logSize();
    withInherited(std::move(command)).applyTo(m_process);
    m_process.setStandardOutputFile(outputFile);
    m_process.start();
}

void StepProcess::interrupt()
{
    signalGroup(SIGINT);
    signalGroup(SIGCONT);
    if (isRunning() && !m_killTimer.isActive())
        m_killTimer.start(std::chrono::seconds(20));
}

/// The pid is ours until QProcess has waited for it.
void StepProcess::signalGroup(int number) const
{
    if (isRunning() && pid() > 0 && ::kill(-pid(), number) != 0)
        ::kill(pid(), number);
}

QString StepProcess::tail() const
{
    return QString::fromUtf8(withoutEscapes(m_tail));
}

void StepProcess::record(const QByteArray& bytes)
{
    constexpr qsizetype tailSize = qsizetype(256) * 1024;
    m_journal.appendLog(bytes);
    m_tail += bytes;
    if (m_tail.size() > 2 * tailSize)
        m_tail = m_tail.last(tailSize);
}

void StepProcess::finish(int status)
{
    m_killTimer.stop();
    record(m_console.finish());
    // Queued, so that the continuation may start the next command.
    QTimer::singleShot(0, this, [then = std::exchange(m_then, {}), status] { then(status); });
}

} // namespace tfw
