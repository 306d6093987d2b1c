#include "app/gui/windows/RunsPanel.h"

#include "core/base/Files.h"
#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/profile/ProfileFile.h"
#include "core/record/History.h"
#include "widgets/Attempt.h"
#include "widgets/ButtonRow.h"
#include "widgets/Look.h"
#include "widgets/RowTable.h"
#include "widgets/Sheet.h"
#include "widgets/TaskDialog.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace tfw {

namespace {

struct RunListing
{
    QList<RowTable::Row> rows;
    QList<RunFolder> active;
    QList<RunState> activeStates;
    Bytes disk;
};

RunListing readRuns()
{
    constexpr int mostRuns = 200;
    RunListing listing;
    for (const RunFolder& run : RunFolder::all().mid(0, mostRuns)) {
        const auto state = run.state();
        const Bytes size = diskUsage(run.path());
        listing.disk += size;
        if (!state) {
            listing.rows.append({run.path(), {run.id(), state.error().message}});
            continue;
        }
        const QString status =
            state->isActive() ? RunsPanel::tr("%1, %2%").arg(state->statusText()).arg(int(state->fractionDone * 100))
                              : state->statusText();
        listing.rows.append(
            {run.path(),
             {state->started.toLocalTime().toString("yyyy-MM-dd HH:mm"), state->title, status,
              durationText(state->elapsed), state->peakMemory.toText(), fileNameOf(state->result), size.toText()},
             (state->checkout + '\n' + state->result).trimmed()});
        if (state->isActive()) {
            listing.active.append(run);
            listing.activeStates.append(*state);
        }
    }
    return listing;
}

} // namespace

RunsPanel::RunsPanel(QWidget* parent)
    : QWidget(parent)
    , m_table(new RowTable(
          {tr("Started"), tr("Source"), tr("Result"), tr("Time"), tr("Peak memory"), tr("Saved"), tr("Disk")}, 5,
          tr("Running and past builds will be listed here. They go on when the windows close.")))
    , m_disk(look::hint())
{
    m_table->setObjectName("runs");
    m_table->setAccessibleName(tr("Builds"));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_disk->setWordWrap(false);
    auto* buttons = new ButtonRow;
    m_table->enableFor(buttons->add(tr("Open"), "openRun", [this] { emit runRequested(selected().first()); }), 1, 1);
    m_table->enableFor(buttons->add(tr("Build again"), "buildAgain", [this] { buildAgain(); }), 1, 1);
    m_table->enableFor(buttons->add(tr("Compare two"), "compareRuns", [this] { compare(); }), 2, 2);
    m_table->enableFor(buttons->add(tr("Delete…"), "deleteRuns", [this] { remove(); }), 1,
                       std::numeric_limits<int>::max());
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(buttons, 1);
    bottom->addWidget(m_disk);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(look::heading(tr("Builds"), 1.1));
    layout->addWidget(m_table);
    layout->addLayout(bottom);

    connect(m_table, &RowTable::opened, this, [this](const QString& path) { emit runRequested(RunFolder(path)); });
    m_reload.setSingleShot(true);
    connect(&m_reload, &QTimer::timeout, this, &RunsPanel::reload);
    reload();
}

void RunsPanel::reload()
{
    inBackground(this, readRuns, [this](const RunListing& listing) {
        m_table->setRows(listing.rows);
        m_disk->setText(listing.rows.isEmpty() ? QString() : tr("Their logs take %1.").arg(listing.disk.toText()));
        emit activeRunsRead(listing.active, listing.activeStates);
        m_reload.start(std::chrono::seconds(listing.rows.size() > 30 ? 8 : 3));
    });
}

QList<RunFolder> RunsPanel::selected() const
{
    return mapped(m_table->selectedKeys(), [](const QString& path) { return RunFolder(path); });
}

void RunsPanel::buildAgain()
{
    attempt(
        this, tr("The profile does not open"), [file = selected().first().profileFile()] { return loadProfile(file); },
        [this](const Profile& profile) { emit buildRequested(profile); });
}

void RunsPanel::compare()
{
    const QList<RunFolder> runs = selected();
    attempt(
        this, tr("Compare"), [runs] { return compareRuns(runs.last(), runs.first()); },
        [this, runs](const QList<QStringList>& rows) {
            new Sheet(this, tr("Compare"), tr("Their figures, and the settings in which they differ."),
                      Sheet::table({QString(), runs.last().id(), runs.first().id()}, rows));
        });
}

void RunsPanel::remove()
{
    const auto work = [runs = selected()](const Task&) { return deleteRuns(runs); };
    (new Sheet(this, tr("Delete"),
               tr("Delete the log and figures of %Ln build(s)? What they have saved stays.", nullptr,
                  int(selected().size()))))
        ->offer(tr("&Delete"), [this, work] { TaskDialog::start(this, tr("Delete"), work, [this] { reload(); }); });
}

} // namespace tfw
