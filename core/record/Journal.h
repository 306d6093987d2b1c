#pragma once

#include "core/record/AppendedFile.h"
#include "core/record/RunFolder.h"

#include <QElapsedTimer>
#include <QThreadPool>

namespace tfw {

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
    /// Goes to the events alone.
    void mark(EventKind kind, const QString& text);
    void addSample(RunSample sample);
    /// Its times count from now.
    void addSpan(ActionSpan span);
    void publish();
    /// Runs `write` on the writing thread, after all that came before.
    void enqueue(std::function<void()> write) { m_writer.start(std::move(write)); }
    void flush() { m_writer.waitForDone(); }

    qint64 logSize() const { return m_logSize; }
    /// Whether the run's disk refuses what is written. Nothing is lost while the supervisor lives.
    bool isBehind() const { return m_isBehind; }

private:
    void append(AppendedFile& file, const QByteArray& bytes);
    void store(const RunState& snapshot);
    std::chrono::milliseconds now() const;

    RunFolder m_run;
    AppendedFile m_log;
    AppendedFile m_samples;
    AppendedFile m_events;
    AppendedFile m_actions;
    QElapsedTimer m_sinceError;
    qint64 m_logSize = 0;
    bool m_atLineStart = true;
    std::chrono::milliseconds m_earlierTime{};
    QElapsedTimer m_clock;
    std::atomic<qint64> m_queuedBytes = 0;
    std::atomic<int> m_newestState = 0;
    std::atomic<bool> m_isBehind = false;
    QThreadPool m_writer; ///< Last, so that it finishes before the files close.
};

} // namespace tfw
