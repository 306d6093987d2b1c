#pragma once

#include "core/queue/Queue.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace tfw {

class RowTable;

/// The builds that wait their turn, and what has become of the others. It is hidden while there are none.
class QueuePanel : public QWidget
{
    Q_OBJECT

public:
    explicit QueuePanel(QWidget* parent = nullptr);

    /// Runs a blocking change, and shows the queue after it.
    void change(const std::function<Result<>()>& work);

signals:
    void runRequested(const tfw::RunFolder& run);

private:
    void display(const Queue& queue);
    void open(const QString& id);
    void moveBy(int places);

    Queue m_queue;
    RowTable* m_table;
    QLabel* m_summary;
    QPushButton* m_resume = nullptr;
    QPushButton* m_clear = nullptr;
    QTimer m_reload;
};

} // namespace tfw
