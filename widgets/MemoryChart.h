#pragma once

#include "core/run/RunFolder.h"

#include <QWidget>

namespace tfw {

/// The whole run's memory: the build's, other programs' on top of it, and the limit. Each pixel shows its peak.
class MemoryChart : public QWidget
{
    Q_OBJECT

public:
    explicit MemoryChart(QWidget* parent = nullptr);

    void addSamples(const QList<RunSample>& samples);
    qsizetype sampleCount() const { return m_samples.size(); }

    QSize sizeHint() const override { return {480, 190}; }
    QSize minimumSizeHint() const override { return {300, 130}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Scale;

    void paintAxes(QPainter& painter, const Scale& scale) const;
    void paintSeries(QPainter& painter, const Scale& scale) const;

    QList<RunSample> m_samples;
    Bytes m_peak; ///< Of the build and other programs together.
};

} // namespace tfw
