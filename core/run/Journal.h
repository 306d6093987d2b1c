#pragma once

#include "core/run/RunFolder.h"

#include <QFile>
#include <QThreadPool>

namespace tfw {

enum class EventKind { Step, Pause, Resume, Throttle, Eviction, Restart, End };
constexpr auto enumNames(EventKind)
{
    return std::array{"step", "pause", "resume", "throttle", "eviction", "restart", "end"};
}

/// The supervisor's pen. A thread of its own does the writing, in order, so that a disk that is busy with the build
/// never delays the governor.
class Journal
{
public:
    explicit Journal(const RunFolder& run);

    RunState state; ///< Changed freely, and written by publish().

    void appendLog(const QByteArray& bytes);
    /// Goes to the events, and to the log as a line of tfwizard's own.
    void note(EventKind kind, const QString& text);
    void addSample(RunSample sample);
    void publish();
    /// Runs `write` on the writing thread, after all that came before.
    void enqueue(std::function<void()> write) { m_writer.start(std::move(write)); }
    void flush() { m_writer.waitForDone(); }

    qint64 logSize() const { return m_logSize; }

private:
    void append(QFile& file, const QByteArray& bytes);
    std::chrono::milliseconds now() const;

    RunFolder m_run;
    QFile m_log;
    QFile m_samples;
    QFile m_events;
    qint64 m_logSize = 0;
    bool m_atLineStart = true;
    std::chrono::milliseconds m_earlierTime{};
    QElapsedTimer m_clock;
    std::atomic<qint64> m_queuedBytes = 0;
    std::atomic<int> m_newestState = 0;
    QThreadPool m_writer; ///< Last, so that it finishes before the files close.
};

} // namespace tfw
