#pragma once

#include "core/system/Wakeup.h"

#include <QSocketNotifier>

namespace tfw {

/// Turns POSIX signals into a Qt one. There can be one at a time.
class SignalWatcher : public QObject
{
    Q_OBJECT

public:
    explicit SignalWatcher(std::initializer_list<int> numbers);
    ~SignalWatcher() override;
    Q_DISABLE_COPY_MOVE(SignalWatcher)

signals:
    void received();

private:
    QList<int> m_numbers;
    Wakeup m_wakeup;
    QSocketNotifier m_notifier;
};

} // namespace tfw
