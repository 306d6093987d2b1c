#pragma once

#include "core/govern/ActionSpan.h"
#include "core/log/BuildEvents.h"
#include "core/record/RunState.h"

#include <QTabWidget>
#include <QTimer>

namespace tfw {

class RowTable;

/// Beside the timeline: the running actions, the log's problems, and the slowest and hungriest actions so far.
class ActionTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit ActionTabs(RowTable* problems, QWidget* parent = nullptr);

    void display(const RunState& state);
    void addSpans(const QList<ActionSpan>& spans);
    /// Adds a tab with them, unless there are none.
    void showTests(const QList<TestResult>& tests);

private:
    void rank();
    void openTestLog(const QString& label);

    RowTable* m_running;
    RowTable* m_slowest;
    RowTable* m_hungriest;
    RowTable* m_tests;
    QList<TestResult> m_results;
    QList<ActionSpan> m_spans;
    QTimer m_pause;
    bool m_wasActive = true;
};

} // namespace tfw
