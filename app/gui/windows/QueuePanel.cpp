#include "app/gui/windows/QueuePanel.h"

#include "core/base/Background.h"
#include "core/base/Lists.h"
#include "core/queue/Worker.h"
#include "widgets/ButtonRow.h"
#include "widgets/Look.h"
#include "widgets/RowTable.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace tfw {

QueuePanel::QueuePanel(QWidget* parent)
    : QWidget(parent)
    , m_table(new RowTable({tr("Build"), tr("With"), tr("State"), tr("Outcome")}, 3, {}))
    , m_summary(look::hint())
{
    m_table->setObjectName("queue");
    m_table->setAccessibleName(tr("Queue"));
    m_summary->setObjectName("queueSummary");
    m_summary->setWordWrap(false);
    auto* buttons = new ButtonRow;
    m_resume = buttons->add(tr("Resume the queue"), "resumeQueue", [this] { change(startQueue); });
    m_table->enableFor(buttons->add(tr("Earlier"), "moveEarlier", [this] { moveBy(-1); }), 1, 1);
    m_table->enableFor(buttons->add(tr("Later"), "moveLater", [this] { moveBy(1); }), 1, 1);
    const auto remove = [this] { change([id = m_table->currentKey().toInt()] { return removeFromQueue(id); }); };
    m_table->enableFor(buttons->add(tr("Remove"), "removeEntry", remove), 1, 1);
    m_clear = buttons->add(tr("Clear the list"), "clearQueue",
                           [this] { change([] { return addToQueue({}).map([](const QList<int>&) {}); }); });

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(buttons, 1);
    bottom->addWidget(m_summary);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(look::heading(tr("Queue"), 1.1));
    layout->addWidget(m_table);
    layout->addLayout(bottom);
    hide();

    connect(m_table, &RowTable::opened, this, &QueuePanel::open);
    m_reload.setSingleShot(true);
    connect(&m_reload, &QTimer::timeout, this, [this] { change([] { return Result<>(); }); });
    m_reload.start(0);
}

void QueuePanel::change(const std::function<Result<>()>& work)
{
    using Outcome = std::pair<Result<>, Result<Queue>>;
    inBackground(
        this,
        [work] {
            return Outcome{work(), readQueue()};
        },
        [this](const Outcome& outcome) {
            display(outcome.second.value_or(Queue()));
            m_reload.start(std::chrono::seconds(2));
            if (!outcome.first)
                look::tell(this, tr("Queue"), outcome.first.error().text());
        });
}

void QueuePanel::display(const Queue& queue)
{
    m_queue = queue;
    setVisible(!queue.entries.isEmpty());
    m_table->setRows(mapped(queue.entries, [](const QueueEntry& entry) {
        return RowTable::Row{QString::number(entry.id),
                             {entry.order.title, entry.order.variation, entry.statusText(), entry.outcomeText()},
                             entry.outcomeText()};
    }));
    const bool standsStill = queue.next() && !queue.isWorking;
    m_resume->setVisible(standsStill);
    m_clear->setVisible(!queue.next());
    if (queue.next())
        m_summary->setText(standsStill ? tr("It stands still, as after a reboot.")
                                       : tr("It goes on when the windows close."));
    else
        m_summary->setText(queue.summary());
}

void QueuePanel::open(const QString& id)
{
    if (const QueueEntry* entry = findBy(m_queue.entries, &QueueEntry::id, id.toInt());
        entry && !entry->runId.isEmpty())
        emit runRequested(entry->run());
}

void QueuePanel::moveBy(int places)
{
    QList<QueueEntry> waiting = m_queue.entries;
    waiting.removeIf([](const QueueEntry& entry) { return entry.status != QueueEntry::Status::Waiting; });
    const int id = m_table->currentKey().toInt();
    const int place = int(mapped(waiting, &QueueEntry::id).indexOf(id)) + 1 + places;
    change([id, place] { return moveInQueue(id, place); });
}

} // namespace tfw
