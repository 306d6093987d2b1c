#include "tests/support/FakeChild.h"

#include <QTest>

namespace tfw::test {

void FakeChild::start(const Command& command, const QString& /*outputFile*/)
{
    if (isRunning())
        qFatal("%s was started beside %s", qPrintable(command.toText()), qPrintable(m_commandLine));
    m_process = &m_system.start(FakeSystem::self, QStringList{command.program} + command.arguments);
    m_commandLine = command.toText();
    m_isInterrupted = false;
}

void FakeChild::interrupt()
{
    if (!isRunning())
        return;
    m_isInterrupted = true;
    m_process->isStopped = false;
}

void FakeChild::print(const QString& line)
{
    emit printed(line.toUtf8() + '\n');
}

void FakeChild::exit(int status)
{
    if (!isRunning())
        QFAIL("No program runs that could exit.");
    m_system.end(*m_process);
    m_process->life = FakeProcess::Life::Gone; // QProcess collects it
    m_process = nullptr;
    emit ended(status);
}

} // namespace tfw::test
