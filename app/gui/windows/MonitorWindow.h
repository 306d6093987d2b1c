#pragma once

#include "core/run/RunWatcher.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace tfw {

class FindingList;
class RowTable;
class StepStrip;
class ThrottleBar;

/// Shows one run, live or finished. Closing it does nothing to the build.
class MonitorWindow : public QWidget
{
    Q_OBJECT

public:
    explicit MonitorWindow(const RunFolder& run);

    const RunState& state() const { return m_state; }

private:
    QLayout* makeHeader();
    QWidget* makePanes();
    void display(const RunState& state);
    void displayOutcome();
    /// Runs a blocking request in the background, and tells of its failure.
    void request(const std::function<Result<>(const RunFolder&)>& action);

    RunFolder m_run;
    RunState m_state;
    RunWatcher m_watcher;
    QLabel* m_title;
    QPushButton* m_pause;
    QPushButton* m_resume;
    QPushButton* m_stop;
    QPushButton* m_openFolder;
    StepStrip* m_steps;
    QLabel* m_counter;
    QLabel* m_elapsed;
    QProgressBar* m_bar;
    QLabel* m_result;
    FindingList* m_outcome;
    ThrottleBar* m_throttle;
    QLabel* m_governor;
    RowTable* m_actions;
};

} // namespace tfw
