#include "widgets/MemoryChart.h"

#include "core/base/Text.h"
#include "widgets/Look.h"

#include <QPainter>

using namespace std::chrono_literals;

namespace tfw {

struct MemoryChart::Scale
{
    QRectF plot;
    std::chrono::milliseconds span;
    Bytes top;

    double x(std::chrono::milliseconds time) const
    {
        return plot.left() + plot.width() * double(time.count()) / double(span.count());
    }
    double y(Bytes amount) const { return plot.bottom() - plot.height() * (amount / top); }
};

MemoryChart::MemoryChart(QWidget* parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Memory chart"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MemoryChart::addSamples(const QList<RunSample>& samples)
{
    m_samples += samples;
    for (const RunSample& sample : samples)
        m_peak = std::max(m_peak, sample.build + sample.others);
    update();
}

void MemoryChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    if (m_samples.isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        return painter.drawText(rect(), Qt::AlignCenter, tr("The build's memory will be charted here."));
    }
    // A limit far above the use would flatten the curve; the legend names it anyway.
    const Bytes limit = m_samples.last().limit;
    const Bytes highest = (limit < m_peak * 3 ? std::max(limit, m_peak) : m_peak) * 1.05;
    Bytes quarter = 64_MiB;
    while (quarter * 4 < highest)
        quarter += quarter < 512_MiB ? quarter : 512_MiB;
    const int line = fontMetrics().height();
    const int gutter = fontMetrics().horizontalAdvance((888_GiB).toText()) + 10;
    const Scale scale{QRectF(rect()).adjusted(gutter, 2 * line, -12, -line - 8),
                      std::max<std::chrono::milliseconds>(m_samples.last().time, 60s), quarter * 4};
    paintAxes(painter, scale);
    paintSeries(painter, scale);
}

void MemoryChart::paintAxes(QPainter& painter, const Scale& scale) const
{
    const int line = fontMetrics().height();
    QColor grid = palette().color(QPalette::Text);
    grid.setAlphaF(0.12F);
    for (int step = 0; step <= 4; ++step) {
        const Bytes amount = scale.top * (step / 4.0);
        painter.setPen(grid);
        painter.drawLine(QLineF(scale.plot.left(), scale.y(amount), scale.plot.right(), scale.y(amount)));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(QRectF(0, scale.y(amount) - line / 2.0, scale.plot.left() - 6, line), Qt::AlignRight,
                         step == 0 ? QString("0") : amount.toText());
    }
    const QRectF below(scale.plot.left(), scale.plot.bottom() + 4, scale.plot.width(), line);
    painter.drawText(below, Qt::AlignLeft, durationText(0s));
    painter.drawText(below, Qt::AlignHCenter, durationText(scale.span / 2));
    painter.drawText(below, Qt::AlignRight, durationText(scale.span));
}

void MemoryChart::paintSeries(QPainter& painter, const Scale& scale) const
{
    QPolygonF build;
    QPolygonF all;
    QPolygonF limit;
    const auto addPeak = [](QPolygonF& series, double x, double y) {
        if (!series.isEmpty() && series.last().x() == x)
            series.last().setY(std::min(series.last().y(), y));
        else
            series.append({x, y});
    };
    for (const RunSample& sample : m_samples) {
        const double x = std::round(scale.x(sample.time));
        addPeak(build, x, scale.y(sample.build));
        addPeak(all, x, scale.y(sample.build + sample.others));
        addPeak(limit, x, scale.y(sample.limit));
    }
    const auto area = [&](QPolygonF series) {
        return series << QPointF(series.last().x(), scale.plot.bottom())
                      << QPointF(series.first().x(), scale.plot.bottom());
    };
    QColor faint = palette().color(QPalette::Text);
    faint.setAlphaF(0.18F);
    const QColor blue = look::colour(AnsiColour::Blue, palette());
    const QPen limitPen(look::colour(AnsiColour::Red, palette()), 1.5, Qt::DashLine);

    double x = scale.plot.left();
    const int line = fontMetrics().height();
    const auto legend = [&](const QString& text, const QPen& pen) {
        painter.setPen(pen);
        painter.drawLine(QLineF(x, line, x + 16, line));
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(QRectF(x + 21, line / 2.0, width(), line), Qt::AlignLeft, text);
        x += 36 + fontMetrics().horizontalAdvance(text);
    };
    legend(tr("Build"), QPen(blue, 8, Qt::SolidLine, Qt::FlatCap));
    legend(tr("Other programs"), QPen(faint, 8, Qt::SolidLine, Qt::FlatCap));
    legend(tr("Limit, %1").arg(m_samples.last().limit.toText()), limitPen);

    painter.setClipRect(scale.plot.adjusted(0, -2, 0, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(faint);
    painter.drawPolygon(area(all));
    painter.setBrush(blue);
    painter.drawPolygon(area(build));
    painter.setPen(limitPen);
    painter.drawPolyline(limit);
}

} // namespace tfw
