#pragma once

#include "core/govern/ActionSpan.h"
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

private:
    void rank();

    RowTable* m_running;
    RowTable* m_slowest;
    RowTable* m_hungriest;
    QList<ActionSpan> m_spans;
    QTimer m_pause;
    bool m_wasActive = true;
};

} // namespace tfw
