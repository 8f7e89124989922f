#include "core/dwell/observed_report.h"

#include "core/assessment/phrasing.h"
#include "core/dwell/observed_dwell.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/library/fields.h"
#include "core/statistics/statistics.h"

#include <QLocale>
#include <QSet>

#include <map>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

Selection::Entries withEnoughVisits(Selection::Entries entries)
{
    std::erase_if(entries, [](const Entry *entry) { return entry->observed.visits < FewestVisits; });
    return entries;
}

Chart::Series storiesByQ(Chart::Series series, const Selection::Entries &entries,
                         const std::function<double(const Entry &)> &qOf)
{
    constexpr double Step = 0.25;
    std::map<double, double> counts;
    for (const Entry *entry : entries) {
        if (const double q = qOf(*entry); !std::isnan(q))
            ++counts[std::floor(q / Step)];
    }
    for (int step = counts.empty() ? 0 : static_cast<int>(counts.begin()->first);
         !counts.empty() && step <= counts.rbegin()->first; ++step)
        series.add((step + 0.5) * Step, counts[step]);
    return series;
}

Report::Section extremesSection(const QString &title, Selection::Entries entries, int listed,
                                const std::function<double(const Entry &)> &qOf)
{
    std::erase_if(entries, [&](const Entry *entry) { return std::isnan(qOf(*entry)); });
    std::ranges::stable_sort(entries, {}, [&](const Entry *entry) { return qOf(*entry); });
    const auto count = std::min<std::size_t>(listed, entries.size() / 2);
    entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(count),
                  entries.end() - static_cast<std::ptrdiff_t>(count));

    Report::Section section{.title = title, .header = {u"end"_s, u"q"_s, u"visits"_s, u"story"_s}};
    for (const Entry *entry : entries) {
        section.rows += Cells{section.rows.size() < std::ssize(entries) / 2 ? u"lowest"_s : u"highest"_s,
                              {qOf(*entry), 1},
                              {entry->observed.visits > 0 ? entry->observed.visits : NAN, 0},
                              entry->title.isEmpty() ? entry->id : entry->title};
    }
    return section;
}

double observedQOf(const Entry &entry)
{
    return entry.observed.q;
}

Selection::Entries allEntriesOf(const Catalogue &catalogue)
{
    Selection::Entries entries(catalogue.entries.size());
    std::ranges::transform(catalogue.entries, entries.begin(), [](const Entry &entry) { return &entry; });
    return entries;
}

Chart qDistributionChart(const Selection::Entries &entries, bool withEstimates)
{
    const Selection::Entries counted = withEnoughVisits(entries);
    const bool isApproximate =
        std::ranges::any_of(counted, [](const Entry *entry) { return std::isnan(entry->observed.margin); });
    Chart chart{.title = u"How dwell quality is distributed"_s,
                .xLabel = isApproximate ? u"q (approximate, from averages)"_s : u"q"_s,
                .yLabel = u"Stories"_s,
                .series = {storiesByQ({u"observed"_s}, counted, observedQOf)}};
    if (withEstimates)
        chart.series.push_back(
            storiesByQ({u"estimated"_s, Chart::Mark::Line, Chart::Tone::Other}, counted, &Entry::predictedQ));
    return chart;
}

} // namespace

DwellPicture DwellPicture::of(Database &database, const Selection &selection)
{
    const Catalogue &catalogue = *selection.catalogue;
    if (!catalogue.hasObservedDwell)
        return {};
    const Selection::Entries entries =
        selection.view.shortlist == Shortlist::All ? selection.rows : allEntriesOf(catalogue);
    return {dwellMeasureInUse(database), dwellMeasures(database),
            qDistributionChart(entries, catalogue.hasFittedDwell), QualityAndDwell::of(entries)};
}

QualityAndDwell QualityAndDwell::of(const Selection::Entries &entries)
{
    constexpr std::size_t MostDrawn = 4000;
    const auto qualityOf = [](const Entry *entry) {
        return double{entry->standing.scores[Measure::Quality]};
    };
    Selection::Entries both = withEnoughVisits(entries);
    std::erase_if(both, [&](const Entry *entry) { return std::isnan(qualityOf(entry)); });
    Selection::Entries apart = both;
    keepDisagreeing(apart);
    const QSet<const Entry *> isApart(apart.begin(), apart.end());

    QualityAndDwell result{
        .chart = {.title = u"Editorial quality against dwell"_s,
                  .xLabel = u"Editorial quality"_s,
                  .yLabel = u"Observed q"_s,
                  .series = {{u"stories"_s, Chart::Mark::Points, Chart::Tone::Main},
                             {u"the two disagree"_s, Chart::Mark::Points, Chart::Tone::Other}}},
        .texts = {{}, {}},
        .disagreeing = std::ssize(apart)};
    std::vector<double> qualities;
    std::vector<double> qs;
    for (const Entry *entry : both) {
        qualities.push_back(qualityOf(entry));
        qs.push_back(entry->observed.q);
        if (qs.size() % (1 + both.size() / MostDrawn) != 0)
            continue;
        const std::size_t series = isApart.contains(entry) ? 1 : 0;
        result.chart.series[series].add(qualities.back(), qs.back());
        result.chart.series[series].labels += entry->title.isEmpty() ? entry->id : entry->title;
        result.texts[series].push_back(entry->text);
    }
    result.spearman = copydesk::spearman(qualities, qs);
    return result;
}

Report dwellReport(Database &database, int listed)
{
    const Catalogue catalogue = Catalogue::load(database);
    const Selection::Entries entries = allEntriesOf(catalogue);
    const Selection::Entries counted = withEnoughVisits(entries);
    const QString measure = dwellMeasureInUse(database);
    const QStringList measures = dwellMeasures(database);
    const qint64 observed = database.integer("SELECT count(*) FROM observed");

    Report report{.figures = {{u"measure"_s, measure},
                              {u"measures"_s, jsonArray(measures)},
                              {u"articles"_s, observed},
                              {u"ranked"_s, qint64{std::ssize(counted)}}}};
    report.summary = u"%1 with %2, and %3 with ten visits or more."_s
                         .arg(countText(observed, u"story"_s, u"stories"_s),
                              measure.isEmpty() ? u"dwell times"_s : measure)
                         .arg(QLocale(QLocale::English).toString(qint64{std::ssize(counted)}));
    if (measures.size() > 1)
        report.summary += u" The library has %1: switch with --use."_s.arg(measures.join(u" and "));

    Report::Section seen = extremesSection(u"By observed q"_s, counted, listed, observedQOf);
    if (std::ranges::any_of(counted, [](const Entry *entry) { return std::isnan(entry->observed.margin); }))
        seen.note = u"Where only an average is known, q is approximate."_s;
    seen.charts = {qDistributionChart(entries, catalogue.hasFittedDwell), QualityAndDwell::of(entries).chart};
    Report::Section estimated = extremesSection(u"By estimated q"_s, entries, listed, &Entry::predictedQ);
    if (!catalogue.hasFittedDwell)
        estimated.note = u"This is the general estimate, whose level is not this library's."_s;
    report.sections = {seen, estimated};
    std::erase_if(report.sections, [](const Report::Section &section) { return section.rows.isEmpty(); });
    return report;
}

} // namespace copydesk
