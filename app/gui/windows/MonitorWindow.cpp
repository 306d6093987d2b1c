#include "app/gui/windows/MonitorWindow.h"

#include "app/gui/windows/ActionTabs.h"
#include "app/gui/windows/OutcomePanel.h"
#include "core/base/Background.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/launch/Launcher.h"
#include "core/launch/Recovery.h"
#include "core/supervise/Control.h"
#include "widgets/LogPane.h"
#include "widgets/Look.h"
#include "widgets/StepStrip.h"
#include "widgets/ThrottleBar.h"
#include "widgets/Timeline.h"

#include <QDesktopServices>
#include <QLabel>
#include <QMenuBar>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QStatusBar>
#include <QUrl>
#include <QVBoxLayout>

namespace tfw {

MonitorWindow::MonitorWindow(const RunFolder& run)
    : m_run(run)
    , m_watcher(run)
    , m_title(look::heading({}, 1.3))
    , m_pause(new QPushButton(tr("&Pause")))
    , m_resume(new QPushButton(tr("&Resume")))
    , m_raiseLimit(new QPushButton)
    , m_stop(new QPushButton(tr("&Stop")))
    , m_openFolder(new QPushButton(tr("Show in fol&der")))
    , m_steps(new StepStrip)
    , m_counter(look::heading({}))
    , m_time(look::heading({}))
    , m_bar(new QProgressBar)
    , m_activity(look::label())
    , m_governor(look::label())
    , m_pauseReason(look::label())
    , m_outcome(new OutcomePanel(run))
    , m_throttle(new ThrottleBar)
    , m_timeline(new Timeline)
    , m_log(new LogPane(run.logFile()))
    , m_actions(new ActionTabs(m_log->makeProblemList()))
{
    const std::initializer_list<std::pair<QWidget*, const char*>> names{{this, "monitor"},
                                                                        {m_pause, "pause"},
                                                                        {m_resume, "resume"},
                                                                        {m_stop, "stop"},
                                                                        {m_counter, "counter"},
                                                                        {m_time, "time"},
                                                                        {m_activity, "activity"},
                                                                        {m_governor, "governor"},
                                                                        {m_raiseLimit, "raiseLimit"},
                                                                        {m_pauseReason, "pauseReason"}};
    for (const auto& [widget, name] : names)
        widget->setObjectName(QLatin1StringView(name));
    m_stop->setToolTip(tr("What was compiled is kept, and Resume carries on from there"));

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->addLayout(makeHeader());
    layout->addWidget(m_steps);
    layout->addLayout(makeFigures());
    layout->addWidget(m_outcome);
    layout->addWidget(m_throttle);
    layout->addWidget(makePanes(), 1);
    menuBar()->addMenu(tr("&File"))->addAction(tr("&Close"), QKeySequence::Close, this, &QWidget::close);
    menuBar()->addMenu(tr("L&og"))->addActions(m_log->actions());
    menuBar()->addMenu(tr("Timeli&ne"))->addActions(m_timeline->actions());

    connectControls();
    connect(&m_watcher, &RunWatcher::stateRead, this, &MonitorWindow::display);
    connect(&m_watcher, &RunWatcher::failed, m_outcome, &OutcomePanel::showError);
    display({});
    m_log->setFocus(); // not on the memory limit, where a stray key would evict compilers
    look::rememberLayout(this, {1140, 720});
}

QLayout* MonitorWindow::makeHeader()
{
    auto* header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    for (QPushButton* button : {m_openFolder, m_raiseLimit, m_pause, m_resume, m_stop})
        header->addWidget(button);
    return header;
}

QLayout* MonitorWindow::makeFigures()
{
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setFixedHeight(fontMetrics().height() * 3 / 4);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    grid->addWidget(m_counter, 0, 0);
    grid->addWidget(m_time, 0, 1);
    grid->addWidget(m_bar, 1, 0, 1, 2);
    grid->addWidget(m_activity, 2, 0);
    grid->addWidget(m_governor, 2, 1);
    grid->addWidget(m_pauseReason, 3, 0, 1, 2);
    for (QLabel* label : {m_counter, m_time, m_activity, m_governor}) {
        // Their text changes every second, and must neither move the panes nor widen the window.
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setAlignment(label == m_time || label == m_governor ? Qt::AlignRight : Qt::AlignLeft);
    }
    return grid;
}

QWidget* MonitorWindow::makePanes()
{
    connect(&m_watcher, &RunWatcher::samplesAdded, m_timeline, &Timeline::addSamples);
    connect(&m_watcher, &RunWatcher::eventsAdded, m_timeline, &Timeline::addEvents);
    connect(&m_watcher, &RunWatcher::spansAdded, this, [this](const QList<ActionSpan>& spans) {
        m_timeline->addSpans(spans);
        m_actions->addSpans(spans);
    });
    connect(m_timeline, &Timeline::logRequested, m_log, &LogPane::showOffset);
    connect(m_outcome, &OutcomePanel::lineRequested, m_log, &LogPane::showOffset);
    auto* upper = new QSplitter;
    upper->setObjectName("upper");
    upper->addWidget(m_timeline);
    upper->addWidget(m_actions);
    upper->setSizes({1150, 850});
    auto* panes = new QSplitter(Qt::Vertical);
    panes->setObjectName("panes");
    panes->addWidget(upper);
    panes->addWidget(m_log);
    panes->setSizes({950, 1050});
    return panes;
}

void MonitorWindow::connectControls()
{
    const auto sender = [this](Request::Kind kind) {
        return [this, kind] { request([kind](const RunFolder& run) { return sendRequest(run, {kind}); }); };
    };
    connect(m_pause, &QPushButton::clicked, this, sender(Request::Kind::Pause));
    connect(m_stop, &QPushButton::clicked, this, sender(Request::Kind::Stop));
    connect(m_throttle, &ThrottleBar::restartRequested, this, sender(Request::Kind::Restart));
    connect(m_resume, &QPushButton::clicked, this, [this] { request(resumeRun); });
    connect(m_throttle, &ThrottleBar::throttleChanged, this, [this](const Throttle& throttle) {
        request([throttle](const RunFolder& run) { return throttleRun(run, throttle); });
    });
    connect(m_raiseLimit, &QPushButton::clicked, this, [this] {
        Throttle throttle = m_state.throttle;
        throttle.memoryLimit = m_state.suggestedLimit;
        request([throttle](const RunFolder& run) { return throttleRun(run, throttle); });
    });
    connect(m_outcome, &OutcomePanel::cured, this, [this](const SetOptions& changes) {
        request([changes](const RunFolder& run) { return resumeWith(run, changes, Host::current()); });
        m_log->view()->followEnd();
    });
    connect(m_outcome, &OutcomePanel::testsRead, m_actions, &ActionTabs::showTests);
    connect(m_outcome, &OutcomePanel::runStarted, this, &MonitorWindow::runStarted);
    connect(m_outcome, &OutcomePanel::proved, this, [this](const QString& text) { statusBar()->showMessage(text); });
    connect(m_openFolder, &QPushButton::clicked, this, [this] {
        QDesktopServices::openUrl(
            QUrl::fromLocalFile(m_state.result.isEmpty() ? m_run.path() : parentOf(m_state.result)));
    });
}

void MonitorWindow::request(const std::function<Result<>(const RunFolder&)>& action)
{
    inBackground(
        this, [action, run = m_run] { return action(run); },
        [this](const Result<>& done) {
            m_watcher.refresh();
            if (!done)
                look::tell(this, m_state.title, done.error().text());
        });
}

void MonitorWindow::display(const RunState& state)
{
    constexpr int barSteps = 1000;
    m_state = state;
    m_title->setText(tr("%1: %2").arg(state.statusText(), state.title));
    setWindowTitle(state.shortTitle());
    m_pause->setVisible(state.status == RunStatus::Running);
    m_resume->setVisible(state.canBeResumed());
    m_raiseLimit->setVisible(state.isActive() && state.suggestedLimit > Bytes());
    m_raiseLimit->setText(tr("Raise the &limit to %1").arg(state.suggestedLimit.toText()));
    m_stop->setVisible(state.isActive());
    m_openFolder->setVisible(!state.isActive());
    m_steps->display(state);

    const QString elapsed = tr("%1 elapsed").arg(durationText(state.elapsed));
    m_counter->setText(state.progressText());
    m_time->setText(state.timeLeftText().isEmpty() ? elapsed : elapsed + ", " + state.timeLeftText());
    m_bar->setMaximum(barSteps);
    m_bar->setValue(int(state.fractionDone * barSteps));
    m_activity->setText(state.doing.text);
    m_governor->setText(state.governor);
    look::setOptionalText(m_pauseReason, state.status == RunStatus::Paused ? state.governor : QString());
    m_activity->setVisible(state.status == RunStatus::Running);
    m_governor->setVisible(state.status == RunStatus::Running);

    m_outcome->display(state);
    m_throttle->setVisible(state.status != RunStatus::Succeeded);
    m_throttle->display(state);
    m_timeline->setActionsInFlight(state.actions);
    m_actions->display(state);
    m_log->setCheckout(state.checkout);
}

} // namespace tfw
