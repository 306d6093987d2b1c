#pragma once

#include "core/supervise/Child.h"
#include "tests/support/FakeSystem.h"

namespace tfw::test {

/// A supervisor's child in a fake system. It runs, interrupted or not, until the test has it exit.
class FakeChild : public Child
{
public:
    explicit FakeChild(FakeSystem& system)
        : m_system(system)
    {
    }

    void start(const Command& command, const QString& outputFile) override;
    void interrupt() override;
    pid_t pid() const override { return m_process ? m_process->pid : 0; }

    void print(const QString& line);
    void exit(int status);

    bool isRunning() const { return m_process != nullptr; }
    bool isInterrupted() const { return isRunning() && m_isInterrupted; }
    bool isStopped() const { return isRunning() && m_process->isStopped; }
    /// The one that runs, as a shell would take it; empty while none does.
    QString commandLine() const { return isRunning() ? m_commandLine : QString(); }

private:
    FakeSystem& m_system;
    FakeProcess* m_process = nullptr;
    QString m_commandLine;
    bool m_isInterrupted = false;
};

} // namespace tfw::test
