#pragma once

#include "core/supervise/Child.h"

#include <QProcess>
#include <QTimer>

namespace tfw {

/// A real program, at low priority and in a process group of its own.
class ChildProcess : public Child
{
    Q_OBJECT

public:
    ChildProcess();

    void start(const Command& command, const QString& outputFile) override;
    void interrupt() override;
    pid_t pid() const override { return pid_t(m_process.processId()); }

private:
    void signalGroup(int number) const;

    QProcess m_process;
    QTimer m_killTimer;
};

} // namespace tfw
