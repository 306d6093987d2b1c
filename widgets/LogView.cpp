#include "widgets/LogView.h"

#include "core/base/Background.h"
#include "widgets/Look.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace tfw {
namespace {

constexpr int logMargin = 6;

} // namespace

LogView::LogView(const QString& file, QWidget* parent)
    : QAbstractScrollArea(parent)
    , m_index{file}
{
    setFont(look::fixedFont());
    setAccessibleName(tr("Build log"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto addCommand = [this](const QString& text, QKeySequence::StandardKey key, auto command) {
        addAction(text, key, this, command)->setShortcutContext(Qt::WidgetShortcut);
    };
    addCommand(tr("&Copy"), QKeySequence::Copy, [this] { QGuiApplication::clipboard()->setText(selectedText()); });
    addCommand(tr("Select &All"), QKeySequence::SelectAll, [this] { selectAll(); });
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &LogView::takeInMore);
    takeInMore();
}

void LogView::takeInMore()
{
    constexpr qint64 batch = 64 << 20;
    inBackground(
        this, [index = m_index] { return index.extended(batch); },
        [this](const LogIndex& index) {
            const qint64 gained = index.size - std::exchange(m_index, index).size;
            m_timer.start(gained == batch ? 0 : 300);
            if (gained > 0) {
                updateScrollBars();
                viewport()->update();
            }
        });
}

void LogView::updateScrollBars()
{
    QScrollBar* bar = verticalScrollBar();
    const bool follows = bar->value() == bar->maximum();
    bar->setPageStep(visibleRows());
    bar->setMaximum(int(std::clamp<qint64>(rowCount() - visibleRows(), 0, std::numeric_limits<int>::max())));
    if (follows)
        bar->setValue(bar->maximum());
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(4 * fontMetrics().averageCharWidth());
    horizontalScrollBar()->setMaximum(std::max(0, m_widestRow - viewport()->width()));
}

int LogView::visibleRows() const
{
    return std::max(1, viewport()->height() / fontMetrics().lineSpacing());
}

qint64 LogView::rowAt(const QPointF& position) const
{
    const qint64 row = verticalScrollBar()->value() + qFloor(position.y() / fontMetrics().lineSpacing());
    return std::max<qint64>(0, std::min(row, rowCount() - 1));
}

QString LogView::selectedText() const
{
    constexpr qint64 mostRows = 200'000; // the clipboard is no place for more; the file itself is
    const qint64 first = std::min(m_anchor, m_cursor);
    return first < 0 ? QString()
                     : QString::fromUtf8(withoutEscapes(
                         m_index.rows(first, std::min(std::abs(m_cursor - m_anchor) + 1, mostRows)).join()));
}

void LogView::selectAll()
{
    m_anchor = 0;
    m_cursor = rowCount() - 1;
    viewport()->update();
}

void LogView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    if (rowCount() == 0) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        return painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("The log will appear here."));
    }
    QFont bold = font();
    bold.setBold(true);
    const int height = fontMetrics().lineSpacing();
    const int widestBefore = m_widestRow;
    qint64 row = verticalScrollBar()->value();
    int top = 0;
    for (const QByteArray& bytes : m_index.rows(row, visibleRows() + 1)) {
        const bool isSelected = row >= std::min(m_anchor, m_cursor) && row <= std::max(m_anchor, m_cursor);
        if (isSelected)
            painter.fillRect(0, top, viewport()->width(), height, palette().highlight());
        int width = logMargin;
        for (const StyledText& run : styledRuns(bytes)) {
            painter.setFont(run.isBold ? bold : font());
            painter.setPen(isSelected ? palette().color(QPalette::HighlightedText)
                                      : look::colour(run.colour, palette()));
            painter.drawText(width - horizontalScrollBar()->value(), top + fontMetrics().ascent(), run.text);
            width += painter.fontMetrics().horizontalAdvance(run.text);
        }
        m_widestRow = std::max(m_widestRow, width + logMargin);
        top += height;
        ++row;
    }
    if (m_widestRow != widestBefore)
        QTimer::singleShot(0, this, &LogView::updateScrollBars);
}

void LogView::resizeEvent(QResizeEvent* /*event*/)
{
    updateScrollBars();
}

void LogView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_cursor = rowAt(event->position());
    if (m_anchor < 0 || !event->modifiers().testFlag(Qt::ShiftModifier))
        m_anchor = m_cursor;
    viewport()->update();
}

void LogView::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    m_cursor = rowAt(event->position());
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(int(std::clamp<qint64>(bar->value(), m_cursor - visibleRows() + 1, m_cursor)));
    viewport()->update();
}

void LogView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Home)
        verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMinimum);
    else if (event->key() == Qt::Key_End)
        verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace tfw
