#include "ui/plots/chart_axes.h"

#include "ui/plots/calendar_ticker.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Counts and epochs get no ticks at halves.
class WholeTicker : public QCPAxisTicker
{
protected:
    double getTickStep(const QCPRange &range) override
    {
        return std::max(1.0, std::floor(QCPAxisTicker::getTickStep(range)));
    }
};

struct AxisExtent {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    bool isWhole = true;

    void cover(const std::vector<double> &values, double reach = 0)
    {
        for (const double value : values) {
            if (!std::isfinite(value))
                continue;
            low = std::min(low, value - reach);
            high = std::max(high, value + reach);
            isWhole = isWhole && value == std::round(value);
        }
    }

    /// Bars stand on the axis, so zero gets no margin then.
    QCPRange range(double margin, bool hasBase) const
    {
        if (low > high)
            return {0, 1};
        const double room = high > low ? margin * (high - low) : 1;
        return {hasBase && low == 0 ? 0 : low - room, high + room};
    }
};

void showNames(QCPAxis *axis, const QStringList &names)
{
    constexpr int WidestName = 220;
    const QFontMetrics metrics(axis->tickLabelFont());
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (qsizetype index = 0; index < names.size(); ++index)
        ticker->addTick(static_cast<double>(index),
                        metrics.elidedText(names[index].simplified(), Qt::ElideRight, WidestName));
    axis->setTicker(ticker);
    axis->setRange(-0.5, std::max(1.0, static_cast<double>(names.size())) - 0.5);
    axis->setRangeReversed(axis->orientation() == Qt::Vertical);
}

void showNumbers(QCPAxis *axis, const QCPRange &range, bool isWhole)
{
    const QSharedPointer<QCPAxisTicker> ticker =
        isWhole ? QSharedPointer<WholeTicker>::create() : QSharedPointer<QCPAxisTicker>::create();
    ticker->setTickCount(axis->orientation() == Qt::Vertical ? 4 : 5);
    axis->setTicker(ticker);
    axis->setRange(range);
}

void showDates(QCPAxis *axis, QCPRange range)
{
    constexpr double Day = 24 * 3600;
    range.expand(QCPRange(range.center() - 2.5 * Day, range.center() + 2.5 * Day));
    axis->setTicker(QSharedPointer<CalendarTicker>::create(*axis));
    axis->setRange(range);
}

} // namespace

ChartAxes axesFor(const Chart &chart, const QCustomPlot &plot)
{
    if (chart.axis == Chart::Axis::Categories)
        return {plot.yAxis, plot.xAxis};
    return {plot.xAxis, plot.yAxis};
}

void fitAxes(const Chart &chart, ChartAxes axes)
{
    const bool isMatrix = chart.axis == Chart::Axis::Matrix;
    const std::vector<Lane> lanes = lanesOf(chart);
    AxisExtent keys;
    AxisExtent values;
    QStringList rows;
    bool hasBars = false;
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        const Chart::Series &series = chart.series[index];
        keys.cover(series.x, std::abs(lanes[index].offset) + lanes[index].width / 2);
        values.cover(series.y);
        values.cover(series.low);
        values.cover(series.high);
        hasBars = hasBars || series.mark == Chart::Mark::Bars;
        rows += series.name;
    }
    if (hasBars)
        values.cover({0});

    axes.key->setLabel(chart.axis == Chart::Axis::Categories ? QString()
                                                             : chart.xLabel); // They name themselves.
    axes.key->setRangeReversed(false);
    axes.key->setTickLabelRotation(isMatrix ? -35 : 0);
    axes.key->grid()->setVisible(false);
    if (chart.axis == Chart::Axis::Numbers)
        showNumbers(axes.key, keys.range(0.03, false), keys.isWhole);
    else if (chart.axis == Chart::Axis::Dates)
        showDates(axes.key, keys.range(0.03, false));
    else
        showNames(axes.key, chart.categories);

    axes.value->setLabel(chart.yLabel);
    axes.value->setRangeReversed(false);
    axes.value->setTickLabelRotation(0);
    axes.value->grid()->setVisible(!isMatrix);
    if (isMatrix)
        showNames(axes.value, rows);
    else
        showNumbers(axes.value, values.range(0.07, hasBars), values.isWhole);
}

} // namespace copydesk
