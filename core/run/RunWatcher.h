#pragma once

#include "core/run/RunFolder.h"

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
    void failed(const tfw::Error& error);

private:
    struct Reading
    {
        Result<RunState> state;
        QList<RunSample> samples;
        qint64 offset = 0;
    };

    RunFolder m_run;
    qint64 m_offset = 0;
    bool m_isReading = false;
    QTimer m_timer;
    QFutureWatcher<Reading> m_reading;
};

} // namespace tfw
