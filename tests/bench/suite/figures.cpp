#include "tests/bench/suite/figures.h"

#include "core/text_table.h"

using namespace Qt::StringLiterals;

namespace copydesk::bench {
namespace {

/// To two significant digits, or a whole number, but no finer than a thousandth.
QString briefly(double number)
{
    if (std::isnan(number))
        return u"–"_s;
    const double decimals = std::clamp(1 - std::floor(std::log10(number)), 0.0, 3.0);
    return QString::number(number, 'f', static_cast<int>(decimals));
}

QString cellOf(const FigureRow &row, double Figure::*field, double scale = 1)
{
    QStringList parts;
    for (const Figure &figure : row.figures)
        parts += briefly(scale * figure.*field);
    return parts.count(briefly(NAN)) == parts.size() ? QString() : parts.join(u" / ");
}

} // namespace

QByteArray Figure::line() const
{
    QByteArray text;
    for (const double number : {seconds, cpuSeconds, megabytes, longestBlock})
        text += QByteArray::number(number) + ' ';
    return text;
}

Figure Figure::fromLine(const QByteArray &line)
{
    const QByteArrayList parts = line.split(' ');
    return {parts.value(0).toDouble(), parts.value(1).toDouble(), parts.value(2).toDouble(),
            parts.value(3).toDouble()};
}

QString figureTable(const QString &way, const std::vector<FigureRow> &rows)
{
    QList<QStringList> lines{{way, u"usual size"_s, u"seconds"_s, u"growth"_s, u"CPU seconds"_s, u"peak MB"_s,
                              u"longest block, ms"_s}};
    bool hasBlocks = false;
    for (const FigureRow &row : rows) {
        lines += QStringList{row.feature,
                             row.usualSize,
                             cellOf(row, &Figure::seconds),
                             std::isnan(row.growth) ? QString() : briefly(row.growth) + u'×',
                             cellOf(row, &Figure::cpuSeconds),
                             cellOf(row, &Figure::megabytes),
                             cellOf(row, &Figure::longestBlock, 1000)};
        hasBlocks = hasBlocks || !lines.last().last().isEmpty();
    }
    for (QStringList &line : lines)
        line.resize(line.size() - (hasBlocks ? 0 : 1));
    return rows.empty() ? QString() : textTable(lines) + u'\n';
}

} // namespace copydesk::bench
