#pragma once

#include "core/machine/Host.h"
#include "core/profile/Profile.h"
#include "core/record/RunFolder.h"

#include <QMainWindow>
#include <QPointer>

namespace tfw {

class BuildWizard;
class MonitorWindow;
class ProfilesPanel;

class HomeWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit HomeWindow(Host host = Host::current());

    /// A folder, a profile, an rc file, a wheel or a log, whichever it is.
    void open(const QString& path);
    BuildWizard* openWizard(const Profile& profile, const QString& draft = {});
    void openEditor(const Profile& profile, const QString& path);
    void openRun(const RunFolder& run);

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeStartButtons();
    void makeMenus();
    void build(const Profile& profile);
    void openPasted(const QString& text);
    /// Without a parent, so that it outlives a closed Home.
    void adopt(QWidget* window);

    Host m_host;
    ProfilesPanel* m_profiles;
    bool m_hasAttached = false;
    QHash<QString, QPointer<MonitorWindow>> m_monitors;
};

} // namespace tfw
