#include "ui/plots/chart_style.h"

#include <QDateTime>
#include <QLocale>

#include <array>
#include <cmath>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// After Okabe and Ito, whose hues colour-blind people can tell apart. These read on both backgrounds.
constexpr std::array FurtherHues{QColor(0x00, 0x9E, 0x73), QColor(0xCC, 0x79, 0xA7), QColor(0x8A, 0x6F, 0xDF),
                                 QColor(0xB8, 0xA0, 0x00), QColor(0x2F, 0xB5, 0xCE)};

QPen distinctPen(std::size_t number, const Colours &scheme)
{
    constexpr std::array Dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    std::vector hues{scheme.accent, scheme.caution};
    hues.insert(hues.end(), FurtherHues.begin(), FurtherHues.end());
    return {hues[number % hues.size()], 2, Dashes[number / hues.size() % Dashes.size()], Qt::FlatCap,
            Qt::RoundJoin};
}

} // namespace

std::vector<QPen> pensFor(const Chart &chart, const Colours &scheme)
{
    const auto countOf = [&](Chart::Tone tone) {
        return std::ranges::count(chart.series, tone, &Chart::Series::tone);
    };
    const bool tonesSuffice = countOf(Chart::Tone::Main) <= 1 && countOf(Chart::Tone::Other) <= 1;
    std::vector<QPen> pens;
    pens.reserve(chart.series.size());
    std::size_t coloured = 0;
    std::size_t references = 0;
    for (const Chart::Series &series : chart.series) {
        if (series.tone == Chart::Tone::Reference) {
            const QColor grey =
                series.mark == Chart::Mark::Bars && references == 0 ? scheme.crowd : scheme.quietText;
            pens.emplace_back(grey, 1.3, references++ % 2 == 0 ? Qt::DashLine : Qt::DotLine);
        } else {
            pens.push_back(
                distinctPen(tonesSuffice ? static_cast<std::size_t>(series.tone) : coloured++, scheme));
        }
    }
    return pens;
}

bool isDrawnAsRings(const Chart::Series &series)
{
    return series.mark == Chart::Mark::Points && series.tone == Chart::Tone::Reference
           && series.x.size() <= 30;
}

QString chartNumber(double value)
{
    const QLocale english(QLocale::English);
    return std::abs(value) >= 1000 ? english.toString(value, 'f', 0) : english.toString(value, 'g', 4);
}

QString chartKey(const Chart &chart, double x)
{
    switch (chart.axis) {
    case Chart::Axis::Numbers:
        return chartNumber(x);
    case Chart::Axis::Dates:
        return QDateTime::fromSecsSinceEpoch(std::llround(x), Qt::UTC).toString(u"d MMM yyyy");
    default:
        return chart.categories.value(std::lround(x));
    }
}

QList<Cells> tableOf(const Chart &chart)
{
    const auto orElse = [](const QString &label, const QString &plain) {
        return label.isEmpty() ? plain : label;
    };
    const auto cellAt = [](const std::vector<double> &numbers, std::size_t index) {
        return index < numbers.size() ? Cell(numbers[index], 4) : Cell();
    };
    QList<Cells> rows{{u"Series"_s, orElse(chart.xLabel, u"x"_s), orElse(chart.yLabel, u"y"_s), u"From"_s,
                       u"To"_s, u"Label"_s}};
    for (const Chart::Series &series : chart.series) {
        for (std::size_t index = 0; index < series.x.size(); ++index)
            rows += Cells{series.name,
                          chart.axis == Chart::Axis::Numbers ? cellAt(series.x, index)
                                                             : Cell(chartKey(chart, series.x[index])),
                          cellAt(series.y, index),
                          cellAt(series.low, index),
                          cellAt(series.high, index),
                          series.labels.value(static_cast<qsizetype>(index))};
    }
    return rows;
}

} // namespace copydesk
