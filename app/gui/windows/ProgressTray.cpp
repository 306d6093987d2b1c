#include "app/gui/windows/ProgressTray.h"

#include "core/base/Lists.h"

#include <QPainter>

namespace tfw {

void ProgressTray::display(const QList<RunState>& active)
{
    setToolTip(mapped(active, [](const RunState& state) {
                   return (state.shortTitle() + '\n' + state.timeLeftText()).trimmed();
               }).join('\n'));
    const int percent = active.isEmpty() ? -1 : int(active.first().fractionDone * 100);
    if (percent != m_percent && percent >= 0) {
        QPixmap face(64, 64);
        face.fill(Qt::transparent);
        QPainter painter(&face);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(0x3b82d6), 5));
        painter.setBrush(Qt::white);
        painter.drawEllipse(4, 4, 56, 56);
        painter.setBrush(QColor(0x3b82d6));
        painter.drawPie(4, 4, 56, 56, 90 * 16, -percent * 360 * 16 / 100);
        setIcon(face);
    }
    m_percent = percent;
    if (isVisible() == active.isEmpty() && isSystemTrayAvailable())
        setVisible(!active.isEmpty());
}

} // namespace tfw
