#include "core/run/RunWatcher.h"

#include <QtConcurrentRun>

namespace tfw {

RunWatcher::RunWatcher(RunFolder run, QObject* parent)
    : QObject(parent)
    , m_run(std::move(run))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &RunWatcher::refresh);
    connect(&m_reading, &QFutureWatcherBase::finished, this, [this] {
        const Reading reading = m_reading.result();
        m_isReading = false;
        m_offset = reading.offset;
        m_timer.start(std::chrono::milliseconds(reading.state && reading.state->isActive() ? 400 : 1500));
        if (!reading.samples.isEmpty())
            emit samplesAdded(reading.samples);
        if (reading.state)
            emit stateRead(*reading.state);
        else
            emit failed(reading.state.error());
    });
    refresh();
}

void RunWatcher::refresh()
{
    if (std::exchange(m_isReading, true))
        return;
    m_reading.setFuture(QtConcurrent::run([run = m_run, offset = m_offset] {
        Reading reading{run.state(), {}, offset};
        reading.samples = run.samplesFrom(reading.offset);
        return reading;
    }));
}

} // namespace tfw
