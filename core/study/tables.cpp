#include "core/study/tables.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Chart chartOfMeasures(const QString &title, const QString &valueLabel, std::span<const MeasureInfo> shown)
{
    Chart chart{.title = title, .yLabel = valueLabel, .axis = Chart::Axis::Categories};
    for (const MeasureInfo &measure : shown)
        chart.categories += measure.name;
    return chart;
}

Cell signedCell(double value, int decimals)
{
    Cell cell(value, decimals);
    if (cell.text.toDouble() == 0)
        cell.text.remove(u'-');
    return cell;
}

Cell shareCell(double share)
{
    Cell cell = signedCell(100 * share, 1);
    if (cell.isNumber())
        cell.text += u'%';
    cell.number = share;
    return cell;
}

QJsonValue figureJson(double value)
{
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue();
}

} // namespace copydesk
