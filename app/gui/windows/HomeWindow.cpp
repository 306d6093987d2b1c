#include "app/gui/windows/HomeWindow.h"

#include "app/gui/windows/MonitorWindow.h"
#include "core/base/Background.h"
#include "core/base/Text.h"
#include "core/profile/ProfileFile.h"
#include "widgets/Look.h"
#include "widgets/RowTable.h"
#include "wizard/BuildWizard.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QFileDialog>
#include <QMenuBar>

namespace tfw {
namespace {

struct Listing
{
    QList<RowTable::Row> profiles;
    QList<RowTable::Row> runs;
    QList<RunFolder> active;
};

Listing readListing()
{
    constexpr int mostRuns = 100;
    Listing listing;
    for (const ProfileEntry& entry : listProfiles())
        listing.profiles.append(
            {entry.path,
             {entry.name, entry.isStarter ? HomeWindow::tr("Starter") : HomeWindow::tr("Yours"), entry.description}});
    for (const RunFolder& run : RunFolder::all().mid(0, mostRuns)) {
        const auto state = run.state();
        if (!state) {
            listing.runs.append({run.path(), {run.id(), state.error().message}});
            continue;
        }
        listing.runs.append(
            {run.path(),
             {QLocale().toString(state->started.toLocalTime(), "yyyy-MM-dd HH:mm"), state->title, state->statusText(),
              state->progress.total > 0 ? state->progress.toText() : QString(), durationText(state->elapsed)},
             state->checkout});
        if (state->isActive())
            listing.active.append(run);
    }
    return listing;
}

} // namespace

HomeWindow::HomeWindow()
    : m_profiles(new RowTable({tr("Name"), tr("Kind"), tr("Description")}, 2, {}))
    , m_runs(new RowTable({tr("Started"), tr("Source"), tr("Status"), tr("Progress"), tr("Time")}, 1,
                          tr("Running and past builds will be listed here.")))
{
    setWindowTitle("tfwizard");
    auto* fresh = new QCommandLinkButton(tr("&New build"), tr("From a checkout of TensorFlow, AMD's fork or Addons"));
    auto* practice = new QCommandLinkButton(tr("Try a &practice build"),
                                            tr("A small project that is not TensorFlow; about a minute"));
    fresh->setObjectName("newBuild");
    practice->setObjectName("practiceBuild");
    m_profiles->setObjectName("profiles");
    m_profiles->setAccessibleName(tr("Profiles"));
    m_runs->setObjectName("runs");
    m_runs->setAccessibleName(tr("Builds"));

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(18, 14, 18, 18);
    layout->addWidget(look::heading(tr("Build TensorFlow from source"), 1.6));
    auto* buttons = new QHBoxLayout;
    for (QCommandLinkButton* button : {fresh, practice}) {
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setFixedHeight(4 * fontMetrics().height());
        buttons->addWidget(button);
    }
    layout->addLayout(buttons);
    const auto addSection = [layout](const QString& title, const QString& hint, RowTable* table) {
        layout->addSpacing(8);
        layout->addWidget(look::heading(title, 1.1));
        layout->addWidget(look::hint(hint));
        layout->addWidget(table, 1);
    };
    addSection(tr("Builds"), tr("Double-click one to watch, resume or read it. Builds go on when the windows close."),
               m_runs);
    addSection(tr("Profiles"), tr("Double-click one to start the wizard with its choices."), m_profiles);

    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New Build"), QKeySequence::New, fresh, &QAbstractButton::click);
    file->addAction(tr("&Open Profile…"), QKeySequence::Open, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Open Profile"), {}, tr("Profiles (*.json)"));
            !path.isEmpty())
            openProfile(path);
    });
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), &QApplication::closeAllWindows);

    connect(fresh, &QAbstractButton::clicked, this, [this] { openWizard({}); });
    connect(practice, &QAbstractButton::clicked, this, [this] {
        Profile profile;
        std::ignore = profile.set(key::practice.id(), switchText(true));
        openWizard(profile);
    });
    connect(m_profiles, &RowTable::opened, this, &HomeWindow::openProfile);
    connect(m_runs, &RowTable::opened, this, [this](const QString& path) { openRun(RunFolder(path)); });
    m_reload.setSingleShot(true);
    connect(&m_reload, &QTimer::timeout, this, &HomeWindow::reload);
    reload();
    resize(860, 640);
}

void HomeWindow::reload()
{
    inBackground(this, readListing, [this](const Listing& listing) {
        m_profiles->setRows(listing.profiles);
        m_runs->setRows(listing.runs);
        if (!std::exchange(m_hasLoaded, true)) {
            for (const RunFolder& run : listing.active)
                openRun(run);
        }
        m_reload.start(std::chrono::seconds(2));
    });
}

void HomeWindow::openWizard(const Profile& profile)
{
    auto* wizard = new BuildWizard(profile, Host::current(), this);
    wizard->setAttribute(Qt::WA_DeleteOnClose);
    connect(wizard, &BuildWizard::runOpened, this, &HomeWindow::openRun);
    wizard->show();
}

void HomeWindow::openProfile(const QString& path)
{
    inBackground(
        this, [path] { return loadProfile(path); },
        [this](const Result<Profile>& profile) {
            profile ? openWizard(*profile) : look::tell(this, tr("The profile does not open"), profile.error().text());
        });
}

void HomeWindow::openRun(const RunFolder& run)
{
    QPointer<MonitorWindow>& monitor = m_monitors[run.path()];
    if (!monitor) {
        monitor = new MonitorWindow(run); // without a parent, so that it outlives a closed Home
        monitor->setAttribute(Qt::WA_DeleteOnClose);
        connect(this, &QObject::destroyed, monitor, &QObject::deleteLater);
    }
    monitor->show();
    monitor->raise();
    monitor->activateWindow();
}

} // namespace tfw
