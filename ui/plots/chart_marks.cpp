#include "ui/plots/chart_marks.h"

#include "ui/plots/chart_style.h"

namespace copydesk {
namespace {

constexpr QLatin1StringView PointLabelName("pointLabel");

QVector<double> shiftedBy(const std::vector<double> &values, double offset = 0)
{
    QVector<double> moved(values.begin(), values.end());
    for (double &value : moved)
        value += offset;
    return moved;
}

double barSpacing(const Chart &chart)
{
    double smallest = INFINITY;
    for (const Chart::Series &series : chart.series) {
        for (std::size_t index = 1; series.mark == Chart::Mark::Bars && index < series.x.size(); ++index) {
            if (const double gap = std::abs(series.x[index] - series.x[index - 1]); gap > 0)
                smallest = std::min(smallest, gap);
        }
    }
    if (chart.axis != Chart::Axis::Categories && std::isfinite(smallest))
        return smallest;
    return chart.axis == Chart::Axis::Dates ? 24 * 3600 : 1;
}

QCPItemText *addTextAt(ChartAxes axes, QPointF place, const QString &text, QColor colour)
{
    auto *item = new QCPItemText(axes.key->parentPlot());
    item->position->setAxes(axes.key, axes.value);
    item->position->setCoords(place);
    item->setText(text);
    item->setFont(axes.key->tickLabelFont());
    item->setColor(colour);
    return item;
}

void addBars(const Chart::Series &series, ChartAxes axes, Lane lane, QColor colour)
{
    auto *bars = new QCPBars(axes.key, axes.value);
    for (std::size_t index = 0; index < series.x.size(); ++index) {
        if (std::isfinite(series.y[index]))
            bars->addData(series.x[index] + lane.offset, series.y[index]);
    }
    bars->setWidth(lane.width);
    bars->setPen(Qt::NoPen);
    bars->setBrush(colour);
}

void addLine(const Chart::Series &series, ChartAxes axes, const QPen &pen)
{
    constexpr std::size_t MostDotted = 16;
    auto *line = new QCPCurve(axes.key, axes.value);
    line->setData(shiftedBy(series.x), shiftedBy(series.y));
    line->setPen(pen);
    if (series.x.size() <= MostDotted && series.tone != Chart::Tone::Reference)
        line->setScatterStyle({QCPScatterStyle::ssCircle, pen.color(), pen.color(), 5});
}

void addPoints(const Chart::Series &series, ChartAxes axes, Lane lane, QColor colour)
{
    // The more there are, the smaller and fainter, so that density shows.
    const double crowding = std::clamp(std::log10(static_cast<double>(series.x.size()) / 30) / 3, 0.0, 1.0);
    auto *points = new QCPGraph(axes.key, axes.value);
    points->setData(shiftedBy(series.x, lane.offset), shiftedBy(series.y));
    points->setLineStyle(QCPGraph::lsNone);
    points->setPen(Qt::NoPen);
    if (isDrawnAsRings(series)) {
        points->setScatterStyle({QCPScatterStyle::ssCircle, colour, 12});
        return;
    }
    points->setAntialiasedScatters(crowding < 0.8);
    points->setScatterStyle({crowding < 0.8 ? QCPScatterStyle::ssCircle : QCPScatterStyle::ssSquare,
                             QPen(Qt::NoPen), withAlpha(colour, static_cast<float>(1 - 0.8 * crowding)),
                             8 - 6 * crowding});
}

void addBand(const Chart::Series &series, ChartAxes axes, QColor colour)
{
    auto *low = new QCPGraph(axes.key, axes.value);
    auto *high = new QCPGraph(axes.key, axes.value);
    low->setData(shiftedBy(series.x), shiftedBy(series.low));
    high->setData(shiftedBy(series.x), shiftedBy(series.high));
    low->setPen(Qt::NoPen);
    high->setPen(Qt::NoPen);
    high->setBrush(withAlpha(colour, 0.16F));
    high->setChannelFillGraph(low);
}

void addWhiskers(const Chart::Series &series, ChartAxes axes, Lane lane, QColor colour)
{
    auto *whiskers = new QCPCurve(axes.key, axes.value);
    whiskers->setPen(QPen(colour, 1.4, Qt::SolidLine, Qt::FlatCap));
    for (std::size_t index = 0; index < series.low.size(); ++index) {
        const double x = series.x[index] + lane.offset;
        if (std::isfinite(series.low[index] + series.high[index]))
            whiskers->addData({x, x, x}, {series.low[index], series.high[index], qQNaN()});
    }
}

/// A few short labels stand beside their points. Others are left to the tool tips.
void addPointLabels(const Chart::Series &series, ChartAxes axes, QColor colour)
{
    constexpr qsizetype Most = 12;
    constexpr qsizetype Longest = 16;
    if (series.labels.size() > Most
        || std::ranges::any_of(series.labels, [](const QString &label) { return label.size() > Longest; }))
        return;
    for (qsizetype index = 0; index < std::min<qsizetype>(series.labels.size(), std::ssize(series.x));
         ++index) {
        if (!std::isfinite(series.y[index]))
            continue;
        QCPItemText *item = addTextAt(axes, {series.x[index], series.y[index]}, series.labels[index], colour);
        item->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        item->setPadding({0, 0, 0, 5});
        item->setClipToAxisRect(false);
        item->setObjectName(PointLabelName);
    }
}

void addCells(const Chart &chart, ChartAxes axes, const Colours &scheme)
{
    double largest = 1;
    for (const Chart::Series &series : chart.series) {
        for (const double value : series.y)
            largest = std::fmax(largest, std::abs(value));
    }
    double row = 0;
    for (const Chart::Series &series : chart.series) {
        for (std::size_t index = 0; index < series.x.size(); ++index) {
            const double value = series.y[index];
            if (!std::isfinite(value))
                continue;
            const auto strength = static_cast<float>(std::abs(value) / largest);
            auto *cell = new QCPItemRect(axes.key->parentPlot());
            cell->topLeft->setCoords(series.x[index] - 0.5, row - 0.5);
            cell->bottomRight->setCoords(series.x[index] + 0.5, row + 0.5);
            cell->setAntialiased(false);
            cell->setPen(QPen(scheme.surface, 2));
            cell->setBrush(withAlpha(value < 0 ? scheme.caution : scheme.accent, 0.04F + 0.96F * strength));
            addTextAt(axes, {series.x[index], row},
                      largest > 10 ? chartNumber(value) : QString::number(value, 'f', 2),
                      strength > 0.68F ? scheme.surface : scheme.text);
        }
        ++row;
    }
}

} // namespace

std::vector<Lane> lanesOf(const Chart &chart)
{
    const bool byCategory = chart.axis == Chart::Axis::Categories;
    const bool hasBars = std::ranges::count(chart.series, Chart::Mark::Bars, &Chart::Series::mark) > 0;
    const auto takesRoom = [&](const Chart::Series &series) {
        return series.mark == Chart::Mark::Bars || (byCategory && !hasBars && !series.low.empty());
    };
    const double room = barSpacing(chart) * (byCategory ? 0.7 : 0.86);
    const double width =
        room / std::max(1.0, static_cast<double>(std::ranges::count_if(chart.series, takesRoom)));
    std::vector<Lane> lanes(chart.series.size());
    double edge = -room / 2;
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        if (takesRoom(chart.series[index])) {
            lanes[index] = {edge + width / 2, width};
            edge += width;
        }
    }
    return lanes;
}

void hideCrowdedLabels(const QCustomPlot &plot)
{
    QRegion taken;
    for (QCPItemText *label : plot.findChildren<QCPItemText *>(PointLabelName)) {
        const QRect place = QRectF(label->topLeft->pixelPosition(), label->bottomRight->pixelPosition())
                                .toRect()
                                .marginsRemoved(label->padding());
        label->setVisible(!taken.intersects(place));
        if (label->visible())
            taken += place;
    }
}

void addMarks(const Chart &chart, ChartAxes axes, const Colours &scheme)
{
    if (chart.axis == Chart::Axis::Matrix) {
        addCells(chart, axes, scheme);
        return;
    }
    const std::vector<QPen> pens = pensFor(chart, scheme);
    const std::vector<Lane> lanes = lanesOf(chart);
    for (std::size_t index = 0; index < pens.size(); ++index) {
        const Chart::Series &series = chart.series[index];
        const QColor colour = pens[index].color();
        switch (series.mark) {
        case Chart::Mark::Bars:
            addBars(series, axes, lanes[index], withAlpha(colour, series.low.empty() ? 1 : 0.6F));
            addWhiskers(series, axes, lanes[index], scheme.text);
            break;
        case Chart::Mark::Line:
            if (series.low.size() == series.x.size())
                addBand(series, axes, colour);
            addLine(series, axes, pens[index]);
            break;
        case Chart::Mark::Points:
            addWhiskers(series, axes, lanes[index], colour);
            addPoints(series, axes, lanes[index], colour);
            break;
        }
        if (series.mark != Chart::Mark::Bars && chart.axis != Chart::Axis::Categories)
            addPointLabels(series, axes, scheme.quietText);
    }
}

} // namespace copydesk
