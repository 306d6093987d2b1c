#include "core/record/RunWatcher.h"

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
        m_offsets = reading.offsets;
        m_timer.start(std::chrono::milliseconds(reading.state && reading.state->isActive() ? 500 : 1500));
        if (!reading.samples.isEmpty())
            emit samplesAdded(reading.samples);
        if (!reading.events.isEmpty())
            emit eventsAdded(reading.events);
        if (!reading.spans.isEmpty())
            emit spansAdded(reading.spans);
        if (!reading.state) {
            emit failed(reading.state.error());
        } else if (reading.stateJson != m_lastState) {
            m_lastState = reading.stateJson;
            emit stateRead(*reading.state);
        }
    });
    refresh();
}

void RunWatcher::refresh()
{
    if (m_isReading)
        return;
    m_isReading = true;
    m_reading.setFuture(QtConcurrent::run([run = m_run, offsets = m_offsets] {
        Reading reading{run.state(), offsets};
        reading.samples = run.samplesFrom(reading.offsets.samples);
        reading.events = run.eventsFrom(reading.offsets.events);
        reading.spans = run.spansFrom(reading.offsets.spans);
        reading.stateJson = reading.state ? toJson(*reading.state) : QJsonObject();
        return reading;
    }));
}

} // namespace tfw
