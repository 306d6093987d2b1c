#pragma once

#include "core/record/RunWatcher.h"

#include <QMainWindow>

class QLabel;
class QProgressBar;
class QPushButton;

namespace tfw {

class ActionTabs;
class LogPane;
class OutcomePanel;
class StepStrip;
class ThrottleBar;
class Timeline;

/// Shows one run, live or finished. Closing it does nothing to the build.
class MonitorWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MonitorWindow(const RunFolder& run);

    const RunState& state() const { return m_state; }

signals:
    /// Another run has been started from this one.
    void runStarted(const tfw::RunFolder& run);

private:
    QLayout* makeHeader();
    QLayout* makeFigures();
    QWidget* makePanes();
    void connectControls();
    void display(const RunState& state);
    /// Runs a blocking request in the background, and tells of its failure.
    void request(const std::function<Result<>(const RunFolder&)>& action);

    RunFolder m_run;
    RunState m_state;
    RunWatcher m_watcher;

    QLabel* m_title;
    QPushButton* m_pause;
    QPushButton* m_resume;
    QPushButton* m_raiseLimit;
    QPushButton* m_stop;
    QPushButton* m_openFolder;
    StepStrip* m_steps;
    QLabel* m_counter;
    QLabel* m_time;
    QProgressBar* m_bar;
    QLabel* m_activity;
    QLabel* m_governor;
    QLabel* m_pauseReason;
    OutcomePanel* m_outcome;
    ThrottleBar* m_throttle;
    Timeline* m_timeline;
    LogPane* m_log;
    ActionTabs* m_actions;
};

} // namespace tfw
