#pragma once

#include "core/run/RunFolder.h"

#include <QMainWindow>
#include <QPointer>
#include <QTimer>

namespace tfw {

class MonitorWindow;
class RowTable;

class HomeWindow : public QMainWindow
{
    Q_OBJECT

public:
    HomeWindow();

    void openWizard(const Profile& profile);
    void openProfile(const QString& path);
    void openRun(const RunFolder& run);

private:
    void reload();

    RowTable* m_profiles;
    RowTable* m_runs;
    QTimer m_reload;
    bool m_hasLoaded = false;
    QHash<QString, QPointer<MonitorWindow>> m_monitors;
};

} // namespace tfw
