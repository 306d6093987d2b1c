#pragma once

#include "core/base/Command.h"
#include "core/log/ConsoleDecoder.h"
#include "core/record/Journal.h"

#include <QTimer>

namespace tfw {

/// Runs the commands of a plan one at a time, at low priority, with their output going to the run's log.
class StepProcess : public QObject
{
    Q_OBJECT

public:
    /// Gets the exit status: 128 plus the signal's number if one ended the program, and 127 if it did not start.
    using Continuation = std::function<void(int)>;

    explicit StepProcess(Journal& journal);

    /// With an `outputFile`, the output goes there instead.
    void start(Command command, Continuation then, const QString& outputFile = {});
    /// Asks the command to end, and kills it if it does not.
    void interrupt();

    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    pid_t pid() const { return pid_t(m_process.processId()); }
    const ConsoleDecoder& console() const { return m_console; }
    /// The end of the current or last command's output, without colours.
    QString tail() const;
    /// Where that output begins in the log.
    qint64 logOffset() const { return m_logOffset; }

private:
    void record(const QByteArray& bytes);
    void finish(int status);
    void signalGroup(int number) const;

    Journal& m_journal;
    QProcess m_process;
    QTimer m_killTimer;
    ConsoleDecoder m_console;
    QByteArray m_tail;
    qint64 m_logOffset = 0;
    Continuation m_then;
};

} // namespace tfw
