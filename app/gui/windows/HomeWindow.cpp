#include "app/gui/windows/HomeWindow.h"

#include "app/gui/windows/LogWindow.h"
#include "app/gui/windows/MonitorWindow.h"
#include "app/gui/windows/ProfilesPanel.h"
#include "app/gui/windows/ProgressTray.h"
#include "app/gui/windows/QueuePanel.h"
#include "app/gui/windows/RunsPanel.h"
#include "app/gui/windows/WheelActions.h"
#include "core/base/Background.h"
#include "core/base/Files.h"
#include "core/base/Language.h"
#include "core/launch/Editor.h"
#include "core/profile/FileKind.h"
#include "core/queue/Worker.h"
#include "widgets/Attempt.h"
#include "widgets/Look.h"
#include "widgets/Sheet.h"
#include "wizard/BuildWizard.h"
#include "wizard/editor/ProfileEditor.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QCommandLinkButton>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QVBoxLayout>

namespace tfw {

HomeWindow::HomeWindow(Host host)
    : m_host(std::move(host))
    , m_profiles(new ProfilesPanel)
{
    setObjectName("home");
    setWindowTitle("tfwizard");
    setAcceptDrops(true);
    auto* runs = new RunsPanel;
    auto* queue = new QueuePanel;
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(18, 10, 18, 14);
    layout->setSpacing(10);
    layout->addWidget(look::heading(tr("Build TensorFlow from source"), 1.6));
    layout->addLayout(makeStartButtons());
    layout->addWidget(queue, 1);
    layout->addWidget(runs, 1);
    layout->addWidget(m_profiles, 1);
    makeMenus();

    auto* tray = new ProgressTray(this);
    connect(runs, &RunsPanel::runRequested, this, &HomeWindow::openRun);
    connect(runs, &RunsPanel::buildRequested, this, &HomeWindow::build);
    connect(runs, &RunsPanel::activeRunsRead, this,
            [this, tray](const QList<RunFolder>& active, const QList<RunState>& states) {
                tray->display(states);
                if (m_hasAttached)
                    return;
                m_hasAttached = true;
                std::ranges::for_each(active, [this](const RunFolder& run) { openRun(run); });
            });
    connect(tray, &QSystemTrayIcon::activated, this, [this] {
        m_hasAttached = false;
        showNormal();
    });
    connect(queue, &QueuePanel::runRequested, this, &HomeWindow::openRun);
    connect(m_profiles, &ProfilesPanel::queueRequested, queue,
            [queue](const QStringList& paths) { queue->change([paths] { return enqueueProfiles(paths); }); });
    connect(m_profiles, &ProfilesPanel::buildRequested, this, &HomeWindow::build);
    connect(m_profiles, &ProfilesPanel::wizardRequested, this, &HomeWindow::openWizard);
    connect(m_profiles, &ProfilesPanel::editRequested, this, &HomeWindow::openEditor);
    look::rememberLayout(this, {980, 690});
}

QLayout* HomeWindow::makeStartButtons()
{
    auto* row = new QHBoxLayout;
    const auto add = [this, row](const QString& text, const QString& description, const QString& name,
                                 const Profile& profile) {
        auto* button = new QCommandLinkButton(text, description);
        button->setObjectName(name);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setFixedHeight(fontMetrics().height() * 7 / 2 + 6);
        connect(button, &QAbstractButton::clicked, this, [this, profile] { openWizard(profile); });
        row->addWidget(button);
    };
    Profile practice;
    std::ignore = practice.set(key::practice.id(), switchText(true));
    add(tr("&New build"), tr("Of TensorFlow, AMD's fork or Addons"), "newBuild", {});
    add(tr("Try a &practice build"), tr("A small project that is not TensorFlow; about a minute"), "practiceBuild",
        practice);
    return row;
}

void HomeWindow::makeMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New Build"), QKeySequence::New, this, [this] { openWizard({}); });
    file->addAction(tr("&Open a Profile, Log or Wheel…"), QKeySequence::Open, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open")); !path.isEmpty())
            open(path);
    });
    file->addAction(tr("&Import a Profile or rc File…"), m_profiles, &ProfilesPanel::chooseImport);
    file->addAction(tr("Diagnose a &Pasted Log"), QKeySequence::Paste, this,
                    [this] { openPasted(QApplication::clipboard()->text()); })
        ->setObjectName("pasteLog");
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), &QApplication::closeAllWindows);

    QMenu* settings = menuBar()->addMenu(tr("&Settings"));
    settings->addAction(tr("&Editor…"), this, [this] {
        Sheet::askForText(this, tr("Editor"),
                          tr("The command that opens an error's source file, such as: code --goto {file}:{line}\nLeave "
                             "it empty to use an installed editor."),
                          chosenEditor(), chooseEditor);
    });
    QMenu* languages = settings->addMenu(tr("&Language"));
    auto* group = new QActionGroup(this);
    for (const Language& language : offeredLanguages()) {
        QAction* action = group->addAction(languages->addAction(language.name, this, [this, code = language.code] {
            chooseLanguage(code);
            look::tell(this, tr("Language"), tr("It changes when tfwizard is next started."), false);
        }));
        action->setCheckable(true);
        action->setChecked(language.code == chosenLanguage());
    }
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&About tfwizard"), this, [this] {
        look::tell(this, tr("About tfwizard"),
                   "tfwizard " TFWIZARD_VERSION
                   "\n" + tr("Builds TensorFlow from source. The German and Chinese texts are model-translated."),
                   false);
    });
    help->addAction(tr("About &Qt"), &QApplication::aboutQt);
}

void HomeWindow::open(const QString& path)
{
    inBackground(
        this, [path] { return kindOfFile(path); },
        [this, path = absolutePath(path)](FileKind kind) {
            const auto start = [this](const Profile& profile) { openWizard(profile); };
            const auto building = [path] {
                Profile profile;
                return profile.setSource(path).map([&] { return profile; });
            };
            switch (kind) {
            case FileKind::Unreadable:
                return look::tell(this, tr("Open"), tr("There is no readable file %1.").arg(path));
            case FileKind::Folder: return attempt(this, tr("Open"), building, start);
            case FileKind::Wheel: return openWheel(this, path);
            case FileKind::Profile:
                return attempt(
                    this, tr("The profile does not open"), [path] { return findProfile(path); }, start);
            case FileKind::RcFile: return m_profiles->import(path);
            case FileKind::Log: return adopt(new LogWindow(path));
            }
        });
}

BuildWizard* HomeWindow::openWizard(const Profile& profile, const QString& draft)
{
    auto* wizard = new BuildWizard(profile, m_host, this, draft);
    wizard->setAttribute(Qt::WA_DeleteOnClose);
    connect(wizard, &BuildWizard::runOpened, this, &HomeWindow::openRun);
    connect(wizard, &QObject::destroyed, m_profiles, &ProfilesPanel::reload, Qt::QueuedConnection);
    wizard->show();
    return wizard;
}

void HomeWindow::build(const Profile& profile)
{
    openWizard(profile)->buildWhenReady();
}

void HomeWindow::openEditor(const Profile& profile, const QString& path)
{
    auto* editor = new ProfileEditor(profile, path, m_host);
    connect(editor, &ProfileEditor::buildRequested, this, &HomeWindow::build);
    connect(editor, &ProfileEditor::saved, m_profiles, &ProfilesPanel::reload);
    adopt(editor);
}

void HomeWindow::openRun(const RunFolder& run)
{
    QPointer<MonitorWindow>& monitor = m_monitors[run.path()];
    if (!monitor) {
        monitor = new MonitorWindow(run);
        connect(monitor, &MonitorWindow::runStarted, this, &HomeWindow::openRun);
        adopt(monitor);
    }
    monitor->raise();
    monitor->activateWindow();
}

void HomeWindow::openPasted(const QString& text)
{
    if (LogWindow* window = text.trimmed().isEmpty() ? nullptr : LogWindow::ofText(text))
        adopt(window);
    else
        look::tell(this, tr("Pasted log"),
                   text.trimmed().isEmpty() ? tr("Copy the log's text first.")
                                            : tr("There is no room for a temporary file."));
}

void HomeWindow::adopt(QWidget* window)
{
    window->setAttribute(Qt::WA_DeleteOnClose);
    connect(this, &QObject::destroyed, window, &QObject::deleteLater);
    window->show();
}

bool HomeWindow::event(QEvent* event)
{
    if (event->type() == QEvent::WindowActivate) // a terminal may have changed them
        m_profiles->reload();
    return QMainWindow::event(event);
}

void HomeWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void HomeWindow::dropEvent(QDropEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    for (const QUrl& url : urls)
        open(url.isLocalFile() ? url.toLocalFile() : url.toString());
    if (urls.isEmpty())
        openPasted(event->mimeData()->text());
}

} // namespace tfw
