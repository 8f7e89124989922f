#include "core/library/selection_charts.h"

#include "core/library/fields.h"
#include "core/statistics/statistics.h"

#include <QHash>

#include <map>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

class RunningMean
{
public:
    void add(double value)
    {
        ++m_count;
        m_sum += value;
        m_squares += value * value;
    }

    double count() const { return m_count; }
    double mean() const { return m_sum / m_count; }

    void addTo(Chart::Series &series, double x) const
    {
        constexpr double FewestForInterval = 5;
        const double variance = std::max(0.0, m_squares - m_sum * mean()) / (m_count - 1);
        const double margin = m_count < FewestForInterval ? 0 : 1.96 * std::sqrt(variance / m_count);
        series.add(x, mean(), mean() - margin, mean() + margin);
    }

private:
    double m_count = 0;
    double m_sum = 0;
    double m_squares = 0;
};

struct HistogramBins {
    double from = 0;
    double width = 0;
    std::size_t count = 0;
};

/// Round widths, over all but the last hundredth at each end, so that one freak does not squeeze the rest.
HistogramBins binsFor(const Field &field, const Selection::Entries &entries)
{
    constexpr std::size_t MostSampled = 2000;
    constexpr double AboutAsMany = 30;
    if (measureWithKey(field.key))
        return {LowestRating, 0.1, 40};
    std::vector<double> sample;
    for (std::size_t index = 0; index < entries.size(); index += entries.size() / MostSampled + 1) {
        if (const double number = field.number(*entries[index]); !std::isnan(number))
            sample.push_back(number);
    }
    if (sample.empty())
        return {};
    const double low = quantile(sample, 0.01);
    const double span = std::max(quantile(sample, 0.99) - low, field.decimals > 0 ? 1.0 : AboutAsMany);
    const double power = std::pow(10, std::floor(std::log10(span / AboutAsMany)));
    constexpr std::array Round{1.0, 2.0, 5.0, 10.0};
    const double width =
        power * *std::lower_bound(Round.begin(), Round.end() - 1, span / AboutAsMany / power);
    return {std::floor(low / width) * width, width, static_cast<std::size_t>(span / width) + 2};
}

Chart::Series histogramOf(const Field &field, const Selection::Entries &entries, const HistogramBins &bins)
{
    Chart::Series series;
    for (std::size_t bin = 0; bin < bins.count; ++bin)
        series.add(bins.from + bins.width * (static_cast<double>(bin) + 0.5), 0);
    for (const Entry *entry : entries) {
        if (const double bin = (field.number(*entry) - bins.from) / bins.width;
            0 <= bin && bin < static_cast<double>(bins.count))
            ++series.y[static_cast<std::size_t>(bin)];
    }
    return series;
}

} // namespace

Chart distributionChart(const Selection &selection, const QString &fieldKey)
{
    const Field &field = fieldWithKey(fieldKey);
    const HistogramBins bins = binsFor(field, selection.beforeRanges);
    Chart chart{.title = u"Articles by "_s + field.name.toLower()};
    if (selection.rows.size() < selection.beforeRanges.size())
        chart.series.emplace_back(histogramOf(field, selection.beforeRanges, bins)).tone =
            Chart::Tone::Reference;
    chart.series.push_back(histogramOf(field, selection.rows, bins));
    return chart;
}

Chart qualityBySection(const Selection &selection)
{
    constexpr std::size_t MostSections = 10;
    QHash<QString, RunningMean> means;
    for (const Entry *entry : selection.rows) {
        if (const double quality = entry->standing.scores[Measure::Quality];
            !std::isnan(quality) && !entry->section.isEmpty())
            means[entry->section].add(quality);
    }
    std::vector<std::pair<QString, RunningMean>> sections(means.keyValueBegin(), means.keyValueEnd());
    std::ranges::sort(sections, {},
                      [](const auto &section) { return std::pair(-section.second.count(), section.first); });
    sections.resize(std::min(MostSections, sections.size()));
    std::ranges::stable_sort(sections, std::greater(),
                             [](const auto &section) { return section.second.mean(); });

    Chart chart{.title = means.size() > std::ssize(sections) ? u"Quality in the largest sections"_s
                                                             : u"Quality by section"_s,
                .axis = Chart::Axis::Categories};
    Chart::Series series{.name = u"Mean quality"_s, .mark = Chart::Mark::Points};
    for (const auto &[name, mean] : sections) {
        mean.addTo(series, static_cast<double>(chart.categories.size()));
        chart.categories += name;
    }
    if (sections.size() > 1)
        chart.series = {series};
    return chart;
}

Chart qualityOverTime(const Selection &selection)
{
    constexpr double Day = 86'400;
    Selection::Entries dated = selection.rows;
    std::erase_if(dated, [](const Entry *entry) {
        return std::isnan(entry->published + entry->standing.scores[Measure::Quality]);
    });
    if (dated.empty())
        return {};
    const auto [first, last] = std::ranges::minmax(dated, {}, &Entry::published);
    const std::array steps{std::pair(Day, u"day"_s), std::pair(7 * Day, u"week"_s),
                           std::pair(30.436875 * Day, u"month"_s), std::pair(365.2425 * Day, u"year"_s)};
    const double shortest = (last->published - first->published) / 60;
    const auto &[step, name] = *std::find_if(steps.begin(), steps.end() - 1,
                                             [=](const auto &choice) { return choice.first >= shortest; });

    std::map<double, RunningMean> means;
    for (const Entry *entry : dated)
        means[std::floor(entry->published / step)].add(entry->standing.scores[Measure::Quality]);
    Chart::Series series{.name = u"Mean quality"_s, .mark = Chart::Mark::Line};
    for (const auto &[period, mean] : means)
        mean.addTo(series, (period + 0.5) * step);
    Chart chart{.title = u"Quality by "_s + name, .axis = Chart::Axis::Dates};
    if (means.size() > 1)
        chart.series = {series};
    return chart;
}

} // namespace copydesk
