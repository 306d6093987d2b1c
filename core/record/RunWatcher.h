#pragma once

#include "core/record/RunFolder.h"

#include <QFutureWatcher>
#include <QTimer>

namespace tfw {

/// Follows a run's folder from a worker thread. A finished run is followed too, since anybody may resume it.
class RunWatcher : public QObject
{
    Q_OBJECT

public:
    explicit RunWatcher(RunFolder run, QObject* parent = nullptr);

    /// Reads now instead of at the next turn.
    void refresh();

signals:
    void stateRead(const tfw::RunState& state);
    void samplesAdded(const QList<tfw::RunSample>& samples);
    void eventsAdded(const QList<tfw::RunEvent>& events);
    void spansAdded(const QList<tfw::ActionSpan>& spans);
    void failed(const tfw::Error& error);

private:
    struct Offsets
    {
        qint64 samples = 0;
        qint64 events = 0;
        qint64 spans = 0;
    };
    struct Reading
    {
        Result<RunState> state;
        Offsets offsets;
        QJsonObject stateJson{};
        QList<RunSample> samples{};
        QList<RunEvent> events{};
        QList<ActionSpan> spans{};
    };

    RunFolder m_run;
    Offsets m_offsets;
    QJsonObject m_lastState;
    bool m_isReading = false;
    QTimer m_timer;
    QFutureWatcher<Reading> m_reading;
};

} // namespace tfw
