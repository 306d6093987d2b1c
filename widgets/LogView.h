#pragma once

#include "core/log/LogIndex.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace tfw {

/// A growing log of any size. The text stays on disk, and only the rows in sight are read and painted.
/// It follows the end until the user scrolls away from it. Whole rows can be selected and copied.
class LogView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit LogView(const QString& file, QWidget* parent = nullptr);

    qint64 rowCount() const { return m_index.rowCount(); }
    QString selectedText() const;
    void selectAll();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void takeInMore();
    void updateScrollBars();
    int visibleRows() const;
    qint64 rowAt(const QPointF& position) const;

    LogIndex m_index;
    QTimer m_timer;
    int m_widestRow = 0;
    qint64 m_anchor = -1;
    qint64 m_cursor = -1;
};

} // namespace tfw
