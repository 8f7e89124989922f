#pragma once

#include "core/report/chart.h"
#include "ui/plots/plot.h"

#include <optional>

namespace copydesk {

class ChartHeading;

/// Draws a Chart, whose x is a number, a date in seconds since 1970 (UTC) or a category's index.
/// xLabel always names x, even where categories run down the side. NaN leaves a gap. The plot asks for
/// the height that its categories need, and offers its own export.
class ChartPlot : public Plot
{
    Q_OBJECT

public:
    using Brush = std::optional<std::pair<double, double>>;

    explicit ChartPlot(QWidget *parent = nullptr);

    /// Cheap enough to call for each new point of a live curve. The brush stays.
    void setChart(const Chart &chart);
    const Chart &chart() const { return m_chart; }

    /// Lets the user drag out a range of x, on a chart of numbers or dates.
    void setBrushable(bool brushable);
    /// Emits nothing.
    void setBrush(const Brush &brush);
    Brush brush() const { return m_brush; }

    /// Where a value is drawn, in the widget. In a matrix, x is the column and y the row.
    QPoint positionOf(double x, double y) const;

    QString describe(double x) const override;
    QString describeAt(QPoint position) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// At the end of a drag, with from < to.
    void brushed(double from, double to);
    /// After a click while there was a brush.
    void brushCleared();
    void categoryClicked(int category);
    /// After a click on a bar or near a point. In a matrix, these are the row and the column.
    void pointClicked(int series, int index);

protected:
    void paintWith(const Colours &scheme) override;
    QList<Cells> figures() const override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    struct Place {
        int series = 0;
        int index = 0;
    };

    void placeBrush();
    void click(QPoint position);
    int categoryAt(QPoint position) const;
    std::optional<Place> placeAt(QPoint position) const;
    std::pair<double, double> rangeBetween(QPoint one, QPoint other) const;
    QString valueLine(const Chart::Series &series, qsizetype index) const;

    Chart m_chart;
    ChartHeading *m_heading;
    QToolButton *m_saveButton;
    QCPItemRect *m_brushed = nullptr;
    Brush m_brush;
    bool m_isBrushable = false;
    std::optional<QPoint> m_pressedAt;
    bool m_isDragging = false;
};

} // namespace copydesk
