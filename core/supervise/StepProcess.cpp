#include "core/supervise/StepProcess.h"

#include "core/log/Ansi.h"

#include <QTimer>

namespace tfw {

StepProcess::StepProcess(Journal& journal, Child& child)
    : m_journal(journal)
    , m_child(child)
{
    connect(&child, &Child::printed, this, [this](const QByteArray& bytes) { record(m_console.feed(bytes)); });
    connect(&child, &Child::ended, this, &StepProcess::finish);
}

void StepProcess::start(const Command& command, Continuation then, const QString& outputFile)
{
    m_then = std::move(then);
    m_console = {};
    m_tail.clear();
    m_logOffset = m_journal.logSize();
    m_child.start(command, outputFile);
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
    record(m_console.finish());
    // Queued, so that the continuation may start the next command.
    QTimer::singleShot(0, this, [then = std::move(m_then), status] { then(status); });
}

} // namespace tfw
