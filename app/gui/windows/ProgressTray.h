#pragma once

#include "core/record/RunState.h"

#include <QSystemTrayIcon>

namespace tfw {

/// A tray icon that fills up with a build's progress, and is there only while one runs.
class ProgressTray : public QSystemTrayIcon
{
    Q_OBJECT

public:
    using QSystemTrayIcon::QSystemTrayIcon;

    /// The icon shows the first.
    void display(const QList<RunState>& active);

private:
    int m_percent = -1;
};

} // namespace tfw
