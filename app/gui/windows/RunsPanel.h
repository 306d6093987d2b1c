#pragma once

#include "core/profile/Profile.h"
#include "core/record/RunFolder.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace tfw {

class RowTable;

/// Running and past builds.
class RunsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit RunsPanel(QWidget* parent = nullptr);

signals:
    void runRequested(const tfw::RunFolder& run);
    void buildRequested(const tfw::Profile& profile);
    /// Every few seconds.
    void activeRunsRead(const QList<tfw::RunFolder>& runs, const QList<tfw::RunState>& states);

private:
    void reload();
    QList<RunFolder> selected() const;
    void buildAgain();
    void compare();
    void remove();

    RowTable* m_table;
    QLabel* m_disk;
    QTimer m_reload;
};

} // namespace tfw
