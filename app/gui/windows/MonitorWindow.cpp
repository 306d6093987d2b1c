#include "app/gui/windows/MonitorWindow.h"

#include "core/base/Background.h"
#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/run/Launcher.h"
#include "widgets/FindingList.h"
#include "widgets/LogView.h"
#include "widgets/Look.h"
#include "widgets/MemoryChart.h"
#include "widgets/RowTable.h"
#include "widgets/StepStrip.h"
#include "widgets/ThrottleBar.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QUrl>

namespace tfw {

MonitorWindow::MonitorWindow(const RunFolder& run)
    : m_run(run)
    , m_watcher(run)
    , m_title(look::heading({}, 1.3))
    , m_pause(new QPushButton(tr("&Pause")))
    , m_resume(new QPushButton(tr("&Resume")))
    , m_stop(new QPushButton(tr("&Stop")))
    , m_openFolder(new QPushButton(tr("Show in &folder")))
    , m_steps(new StepStrip)
    , m_counter(look::heading({}))
    , m_elapsed(new QLabel)
    , m_bar(new QProgressBar)
    , m_result(look::heading({}))
    , m_outcome(new FindingList)
    , m_throttle(new ThrottleBar)
    , m_governor(look::label())
    , m_actions(new RowTable({tr("Action"), tr("Time"), tr("Memory"), tr("State")}, 0, tr("No action is running.")))
{
    const std::initializer_list<std::pair<QWidget*, const char*>> names{
        {m_pause, "pause"},   {m_resume, "resume"},     {m_stop, "stop"},      {m_counter, "counter"},
        {m_result, "result"}, {m_governor, "governor"}, {m_actions, "actions"}};
    for (const auto& [widget, name] : names)
        widget->setObjectName(QLatin1StringView(name));
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    m_stop->setToolTip(tr("What was compiled is kept, and Resume carries on from there"));
    m_counter->setWordWrap(false);
    m_counter->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* figures = new QHBoxLayout;
    figures->addWidget(m_counter, 1);
    figures->addWidget(m_elapsed);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeHeader());
    layout->addWidget(m_steps);
    layout->addLayout(figures);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_bar, m_result, m_outcome, m_throttle, m_governor})
        layout->addWidget(widget);
    layout->addWidget(makePanes(), 1);

    const auto sender = [](Request::Kind kind) {
        return [kind](const RunFolder& folder) { return sendRequest(folder, {kind}); };
    };
    connect(m_pause, &QPushButton::clicked, this, [this, sender] { request(sender(Request::Kind::Pause)); });
    connect(m_stop, &QPushButton::clicked, this, [this, sender] { request(sender(Request::Kind::Stop)); });
    connect(m_resume, &QPushButton::clicked, this, [this] { request(resumeRun); });
    connect(m_throttle, &ThrottleBar::restartRequested, this,
            [this, sender] { request(sender(Request::Kind::Restart)); });
    connect(m_throttle, &ThrottleBar::throttleChanged, this, [this](const Throttle& throttle) {
        request([throttle](const RunFolder& folder) { return throttleRun(folder, throttle); });
    });
    connect(m_openFolder, &QPushButton::clicked, this, [this] {
        QDesktopServices::openUrl(
            QUrl::fromLocalFile(m_state.result.isEmpty() ? m_run.path() : parentOf(m_state.result)));
    });
    connect(&m_watcher, &RunWatcher::stateRead, this, &MonitorWindow::display);
    connect(&m_watcher, &RunWatcher::failed, this, [this](const Error& error) {
        m_outcome->setFindings({{{}, Severity::Error, error.message, error.nextStep}});
    });
    display({});
    setFocus(); // not on the memory limit, where a stray key would evict compilers
    resize(1060, 700);
}

QLayout* MonitorWindow::makeHeader()
{
    auto* header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    for (QPushButton* button : {m_openFolder, m_pause, m_resume, m_stop})
        header->addWidget(button);
    return header;
}

QWidget* MonitorWindow::makePanes()
{
    auto* chart = new MemoryChart;
    connect(&m_watcher, &RunWatcher::samplesAdded, chart, &MemoryChart::addSamples);
    m_actions->setAccessibleName(tr("Running actions"));
    m_actions->setSelectionMode(QAbstractItemView::NoSelection);
    auto* upper = new QSplitter;
    upper->addWidget(chart);
    upper->addWidget(m_actions);
    upper->setSizes({1100, 900});
    auto* panes = new QSplitter(Qt::Vertical);
    panes->addWidget(upper);
    auto* log = new LogView(m_run.logFile());
    panes->addWidget(log);
    setFocusProxy(log);
    panes->setSizes({800, 1200});
    return panes;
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
    m_state = state;
    const Progress& progress = state.progress;
    m_title->setText(tr("%1: %2").arg(state.statusText(), state.title));
    setWindowTitle(state.isActive() && progress.total > 0
                       ? tr("%1% %2").arg(QString::number(100 * qint64(progress.done) / progress.total), state.title)
                       : m_title->text());
    m_pause->setVisible(state.status == RunStatus::Running);
    m_resume->setVisible(state.canBeResumed());
    m_stop->setVisible(state.isActive());
    m_openFolder->setVisible(!state.isActive());
    m_steps->display(state);

    m_counter->setText(progress.total > 0 ? progress.toText() : state.activity);
    m_elapsed->setText(tr("Elapsed: %1").arg(durationText(state.elapsed)));
    m_bar->setMaximum(state.status == RunStatus::Running ? progress.total : std::max(progress.total, 1));
    m_bar->setValue(progress.done);

    m_throttle->setVisible(state.status != RunStatus::Succeeded);
    m_throttle->display(state);
    look::setOptionalText(m_governor, state.governor);
    QList<ActionStatus> actions = state.actions;
    std::ranges::sort(actions, {}, [](const ActionStatus& action) { return std::pair(action.isHeld, -action.work); });
    m_actions->setRows(mapped(actions, [](const ActionStatus& action) {
        return RowTable::Row{{},
                             {action.name, durationText(action.work), action.memory.toText(),
                              action.isHeld ? tr("held") : tr("running")},
                             action.name};
    }));
    displayOutcome();
}

void MonitorWindow::displayOutcome()
{
    look::setOptionalText(m_result, m_state.result.isEmpty() ? QString() : tr("Saved %1").arg(m_state.result));
    Findings outcome;
    if (m_state.failure)
        outcome.append({{}, Severity::Error, m_state.failure->message, m_state.failure->nextStep});
    else if (m_state.verification == Verification::Passed)
        outcome.append({{}, Severity::Note, tr("Verified. %1").arg(m_state.verificationText)});
    else if (m_state.verification == Verification::NotChecked)
        outcome.append({{}, Severity::Warning, tr("Not checked. %1").arg(m_state.verificationText)});
    else if (!m_state.isActive() && m_state.canBeResumed())
        outcome.append({{}, Severity::Note, tr("What was compiled is kept. Resume carries on from there.")});
    m_outcome->setFindings(outcome);
}

} // namespace tfw
