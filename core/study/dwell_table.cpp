#include "core/json.h"
#include "core/library/database.h"
#include "core/library/fields.h"
#include "core/statistics/bootstrap.h"
#include "core/statistics/statistics.h"
#include "core/study/tables.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr std::size_t FewestDwellPairs = 10;

/// Raters' quality and one measure of dwell, for the stories that have both.
struct DwellPairs {
    std::vector<double> quality;
    std::vector<double> dwell;

    Interval correlation(double (*correlate)(std::span<const double>, std::span<const double>)) const
    {
        constexpr int Draws = 400;
        return bootstrap(
            quality.size() < FewestDwellPairs ? 0 : quality.size(),
            [&](std::span<const std::size_t> drawn) {
                DwellPairs sample;
                for (const std::size_t index : drawn) {
                    sample.quality.push_back(quality[index]);
                    sample.dwell.push_back(dwell[index]);
                }
                return correlate(sample.quality, sample.dwell);
            },
            1, Draws);
    }
};

/// The mean, the mean of logarithms, and q.
std::array<DwellPairs, 3> dwellPairsOf(Database &database, const StudyCorpus &corpus)
{
    std::array<DwellPairs, 3> measured;
    for (const StudiedText &text : corpus) {
        Cursor row =
            database.query("SELECT mean_seconds, mean_log, q FROM observed WHERE article = ? AND visits >= ?",
                           text.rated.article, FewestVisits);
        if (!row.next() || std::isnan(text.means[Measure::Quality]))
            continue;
        for (int column = 0; DwellPairs & pairs : measured) {
            if (const double value = row.real(column++); !std::isnan(value)) {
                pairs.quality.push_back(text.means[Measure::Quality]);
                pairs.dwell.push_back(value);
            }
        }
    }
    return measured;
}

} // namespace

void addDwell(Report &report, Database &database, const StudyCorpus &corpus)
{
    if (database.integer("SELECT EXISTS (SELECT 1 FROM observed)") == 0)
        return;
    const auto measured = dwellPairsOf(database, corpus);
    Report::Section section{u"Dwell and the raters' quality"_s,
                            shortfallText(measured.back().dwell.size(), FewestDwellPairs,
                                          u"with a quality rating and ten visits"_s)};
    if (!section.note.isEmpty()) {
        report.sections.push_back(section);
        return;
    }

    section.note =
        u"Three ways to sum up a story's reading times, and Pearson's r of each with its rated quality "
        u"(QualityRec, appendix A.4). "
        "Only single visits give all three. From an average, q is approximate; from a histogram there is no mean."_s;
    section.header = {u"Measure"_s, u"Stories"_s,  u"Pearson"_s,     u"95% from"_s,
                      u"95% to"_s,  u"Spearman"_s, u"In the paper"_s};
    Chart chart{.title = u"Which measure of dwell follows quality"_s,
                .yLabel = u"Pearson's r, with a 95% interval"_s,
                .axis = Chart::Axis::Categories,
                .categories = {u"Mean time"_s, u"Mean of log time"_s, u"q"_s},
                .series = {{u"Pearson"_s}}};
    constexpr std::array Keys{"mean"_L1, "mean_log"_L1, "q"_L1};
    constexpr std::array Published{0.21, 0.32, 0.64};
    QJsonObject json;
    for (int index = 0; const DwellPairs &pairs : measured) {
        const Interval r = pairs.correlation(pearson);
        const double rho = std::isnan(r.value) ? NAN : spearman(pairs.quality, pairs.dwell);
        section.rows += Cells{chart.categories[index],
                              Cell::count(std::ssize(pairs.dwell)),
                              {r.value, 2},
                              {r.low, 2},
                              {r.high, 2},
                              {rho, 2},
                              {Published.at(index), 2}};
        chart.series[0].add(index, r.value, r.low, r.high);
        json[Keys.at(index++)] = QJsonObject{{u"articles"_s, qint64{std::ssize(pairs.dwell)}},
                                             {u"pearson"_s, figureJson(r.value)},
                                             {u"low"_s, figureJson(r.low)},
                                             {u"high"_s, figureJson(r.high)},
                                             {u"spearman"_s, figureJson(rho)}};
    }
    section.charts = {chart};
    report.figures[u"dwell"] = json;
    report.sections.push_back(section);
}

} // namespace copydesk
