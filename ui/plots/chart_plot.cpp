#include "ui/plots/chart_plot.h"

#include "ui/plots/chart_axes.h"
#include "ui/plots/chart_heading.h"
#include "ui/plots/chart_style.h"

using namespace Qt::StringLiterals;

namespace copydesk {

ChartPlot::ChartPlot(QWidget *parent)
    : Plot(parent)
    , m_heading(new ChartHeading(this))
    , m_saveButton(addSaveButton())
{
    for (QCPAxis *axis : {xAxis, yAxis}) {
        axis->setVisible(true);
        axis->setTickLabelFont(xAxis->tickLabelFont());
        axis->setLabelFont(xAxis->tickLabelFont());
        axis->setSubTicks(false);
        axis->setTickLength(0, 0);
        axis->setTickLabelPadding(5);
        axis->setPadding(1);
        axis->setNumberFormat(u"g"_s);
        axis->setNumberPrecision(9);
    }
    axisRect()->setMinimumMargins({4, 8, 14, 2});
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, m_heading);
    plotLayout()->setRowSpacing(0);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(this, &QCustomPlot::afterLayout, this, [this] { hideCrowdedLabels(*this); });
    setChart({});
}

void ChartPlot::setChart(const Chart &chart)
{
    m_chart = chart;
    if (!chart.title.isEmpty())
        setAccessibleName(chart.title);
    m_saveButton->setVisible(!chart.title.isEmpty());
    fitAxes(m_chart, axesFor(m_chart, *this));
    refresh();
    updateGeometry();
}

void ChartPlot::setBrushable(bool brushable)
{
    m_isBrushable = brushable;
    setCursor(brushable ? Qt::CrossCursor : Qt::ArrowCursor);
}

void ChartPlot::setBrush(const Brush &brush)
{
    m_brush = brush;
    placeBrush();
    redraw();
}

QPoint ChartPlot::positionOf(double x, double y) const
{
    if (m_chart.axis == Chart::Axis::Categories)
        std::swap(x, y);
    return QPointF(xAxis->coordToPixel(x), yAxis->coordToPixel(y)).toPoint();
}

QString ChartPlot::describe(double x) const
{
    QStringList lines{chartKey(m_chart, x)};
    for (const Chart::Series &series : m_chart.series) {
        const auto index = std::ranges::find(series.x, x) - series.x.begin();
        if (index < std::ssize(series.x) && std::isfinite(series.y[index]))
            lines += valueLine(series, index);
    }
    return lines.join(u'\n');
}

QString ChartPlot::describeAt(QPoint position) const
{
    if (const int category = categoryAt(position); category >= 0)
        return describe(category);
    const std::optional<Place> place = placeAt(position);
    if (!place)
        return {};
    const Chart::Series &series = m_chart.series[place->series];
    const QString key = chartKey(m_chart, series.x[place->index]);
    const bool isNamed = m_chart.axis == Chart::Axis::Numbers && !m_chart.xLabel.isEmpty();
    return (isNamed ? tr("%1: %2").arg(m_chart.xLabel, key) : key) + u'\n' + valueLine(series, place->index);
}

QSize ChartPlot::sizeHint() const
{
    return {420, std::max(minimumSizeHint().height(), m_chart.axis == Chart::Axis::Categories ? 0 : 260)};
}

QSize ChartPlot::minimumSizeHint() const
{
    const int line = QFontMetrics(xAxis->tickLabelFont()).height();
    const int heading = m_heading->minimumOuterSizeHint().height();
    const auto series = static_cast<int>(m_chart.series.size());
    const auto bars =
        static_cast<int>(std::ranges::count(m_chart.series, Chart::Mark::Bars, &Chart::Series::mark));
    if (m_chart.axis == Chart::Axis::Matrix)
        return {300, heading + series * (line + 11) + 5 * line};
    if (m_chart.axis == Chart::Axis::Categories)
        return {180, heading
                         + static_cast<int>(m_chart.categories.size()) * (line + 6 + 3 * std::min(bars, 4))
                         + 4 * line};
    return {120, heading + 5 * line};
}

void ChartPlot::paintWith(const Colours &scheme)
{
    const ChartAxes axes = axesFor(m_chart, *this);
    for (QCPAxis *axis : {xAxis, yAxis}) {
        axis->setBasePen(axis == axes.key && m_chart.axis != Chart::Axis::Matrix ? QPen(scheme.crowd)
                                                                                 : QPen(Qt::NoPen));
        axis->setTickPen(Qt::NoPen);
        axis->setTickLabelColor(scheme.quietText);
        axis->setLabelColor(scheme.quietText);
        axis->grid()->setPen(withAlpha(scheme.border, 0.6F));
        axis->grid()->setZeroLinePen(scheme.crowd);
    }
    m_heading->setChart(m_chart, scheme);
    clearPlottables();
    clearItems();
    addMarks(m_chart, axes, scheme);

    m_brushed = new QCPItemRect(this);
    m_brushed->topLeft->setTypeY(QCPItemPosition::ptAxisRectRatio);
    m_brushed->bottomRight->setTypeY(QCPItemPosition::ptAxisRectRatio);
    m_brushed->setPen(scheme.caution);
    m_brushed->setBrush(withAlpha(scheme.caution, 0.18F));
    m_brushed->setAntialiased(false);
    placeBrush();
}

QList<Cells> ChartPlot::figures() const
{
    return tableOf(m_chart);
}

void ChartPlot::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_pressedAt = event->pos();
    m_isDragging = false;
}

void ChartPlot::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_isBrushable || !m_pressedAt || !event->buttons().testFlag(Qt::LeftButton))
        return;
    m_isDragging = m_isDragging || std::abs(event->pos().x() - m_pressedAt->x()) > 3;
    if (m_isDragging)
        setBrush(rangeBetween(*m_pressedAt, event->pos()));
}

void ChartPlot::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !m_pressedAt)
        return;
    const auto [from, to] = rangeBetween(*m_pressedAt, event->pos());
    const bool hasMoved = std::abs(event->pos().x() - m_pressedAt->x()) > 3;
    m_pressedAt.reset();
    if (m_isBrushable && hasMoved && from < to) {
        setBrush(std::pair(from, to));
        Q_EMIT brushed(from, to);
    } else {
        click(event->pos());
    }
}

void ChartPlot::placeBrush()
{
    m_brushed->setVisible(m_brush.has_value());
    if (m_brush) {
        m_brushed->topLeft->setCoords(std::max(m_brush->first, xAxis->range().lower), 0);
        m_brushed->bottomRight->setCoords(std::min(m_brush->second, xAxis->range().upper), 1);
    }
}

void ChartPlot::click(QPoint position)
{
    const int category = categoryAt(position);
    const std::optional<Place> place = placeAt(position);
    if (m_brush) {
        setBrush({});
        Q_EMIT brushCleared();
        return;
    }
    if (place)
        Q_EMIT pointClicked(place->series, place->index);
    if (category >= 0)
        Q_EMIT categoryClicked(category);
}

std::pair<double, double> ChartPlot::rangeBetween(QPoint one, QPoint other) const
{
    const auto xAt = [this](QPoint position) {
        return std::clamp(xAxis->pixelToCoord(position.x()), xAxis->range().lower, xAxis->range().upper);
    };
    return {std::min(xAt(one), xAt(other)), std::max(xAt(one), xAt(other))};
}

int ChartPlot::categoryAt(QPoint position) const
{
    const int category = qRound(yAxis->pixelToCoord(position.y()));
    return m_chart.axis == Chart::Axis::Categories && category >= 0 && category < m_chart.categories.size()
               ? category
               : -1;
}

std::optional<ChartPlot::Place> ChartPlot::placeAt(QPoint position) const
{
    constexpr double Reach = 16; // Pixels.
    const ChartAxes axes = axesFor(m_chart, *this);
    const QPointF pointer = m_chart.axis == Chart::Axis::Categories ? position.transposed() : position;
    const double key = axes.key->pixelToCoord(pointer.x());
    const std::vector<Lane> lanes = lanesOf(m_chart);
    const auto distanceTo = [&](int number, int index) -> double {
        const Chart::Series &series = m_chart.series[number];
        const double x = series.x[index] + lanes[number].offset;
        if (m_chart.axis == Chart::Axis::Matrix)
            return qRound(key) == qRound(series.x[index])
                           && qRound(axes.value->pixelToCoord(pointer.y())) == number
                       ? 0
                       : Reach;
        // A bar answers anywhere above it, but yields to a point that is drawn there.
        if (series.mark == Chart::Mark::Bars)
            return std::abs(key - x) <= lanes[number].width / 2 ? Reach / 2 : Reach;
        return std::hypot(axes.key->coordToPixel(x) - pointer.x(),
                          axes.value->coordToPixel(series.y[index]) - pointer.y());
    };

    std::optional<Place> nearest;
    double least = Reach;
    for (int number = 0; number < std::ssize(lanes); ++number) {
        for (int index = 0; index < std::ssize(m_chart.series[number].x); ++index) {
            const double distance = distanceTo(number, index);
            if (distance < least && std::isfinite(m_chart.series[number].y[index])) {
                least = distance;
                nearest = {number, index};
            }
        }
    }
    return nearest;
}

QString ChartPlot::valueLine(const Chart::Series &series, qsizetype index) const
{
    QString line = chartNumber(series.y[index]);
    if (index < std::ssize(series.low) && std::isfinite(series.low[index]))
        line = tr("%1 (%2 to %3)").arg(line, chartNumber(series.low[index]), chartNumber(series.high[index]));
    if (const QString name = series.name.isEmpty() ? m_chart.yLabel : series.name; !name.isEmpty())
        line = tr("%1: %2").arg(name, line);
    const QString label = series.labels.value(index);
    return label.isEmpty() ? line : line + u'\n' + label;
}

} // namespace copydesk
