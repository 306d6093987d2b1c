#include "core/supervise/ChildProcess.h"

#include "core/base/Tr.h"
#include "core/system/ThisProcess.h"

#include <csignal>

namespace tfw {

ChildProcess::ChildProcess()
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setChildProcessModifier(os::becomeBackgroundWork);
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
