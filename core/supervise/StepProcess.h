#pragma once

#include "core/log/ConsoleDecoder.h"
#include "core/record/Journal.h"
#include "core/supervise/Child.h"

namespace tfw {

/// Runs the commands of a plan one at a time, with their output going to the run's log.
class StepProcess : public QObject
{
    Q_OBJECT

public:
    /// Gets the status of Child::ended().
    using Continuation = std::function<void(int)>;

    StepProcess(Journal& journal, Child& child);

    /// With an `outputFile`, the output goes there instead.
    void start(const Command& command, Continuation then, const QString& outputFile = {});
    /// Asks the command to end, and kills it if it does not.
    void interrupt() { m_child.interrupt(); }

    pid_t pid() const { return m_child.pid(); }
    const ConsoleDecoder& console() const { return m_console; }
    /// The end of the current or last command's output, without colours.
    QString tail() const;
    /// Where that output begins in the log.
    qint64 logOffset() const { return m_logOffset; }

private:
    void record(const QByteArray& bytes);
    void finish(int status);

    Journal& m_journal;
    Child& m_child;
    ConsoleDecoder m_console;
    QByteArray m_tail;
    qint64 m_logOffset = 0;
    Continuation m_then;
};

} // namespace tfw
