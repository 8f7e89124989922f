#include "core/parallel.h"
#include "core/statistics/bootstrap.h"
#include "core/statistics/statistics.h"
#include "core/study/ratings_glm.h"
#include "core/study/tables.h"

#include <atomic>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// How much larger the RMSE of `reduced` is than that of `full`, as a share, over the same articles.
Interval riseInError(std::span<const double> reduced, std::span<const double> full,
                     std::span<const double> quality)
{
    return bootstrap(quality.size(), [&](std::span<const std::size_t> drawn) {
        double reducedSquares = 0;
        double fullSquares = 0;
        for (const std::size_t index : drawn) {
            reducedSquares += std::pow(reduced[index] - quality[index], 2);
            fullSquares += std::pow(full[index] - quality[index], 2);
        }
        return fullSquares > 0 ? std::sqrt(reducedSquares / fullSquares) - 1 : NAN;
    });
}

} // namespace

void addLeaveOneOut(Report &report, const GlmFindings &glm, const Progress &progress)
{
    Report::Section &section =
        report.sections.emplace_back(Report::Section{u"Leaving one aspect out"_s, glm.shortfall});
    if (!glm.shortfall.isEmpty()) {
        report.figures[u"leave_one_out"] = QJsonValue();
        return;
    }

    const std::vector<double> quality = meansOf(glm.corpus, Measure::Quality);
    Scores errors{};
    PerMeasure<Interval> rises;
    std::atomic<qint64> begun = 0;
    forEachInParallel(AspectCount, [&](std::size_t index) {
        progress(u"Leaving each aspect out"_s, begun++, AspectCount);
        const std::vector<double> predicted = qualityOutOfFold(glm.corpus, aspects()[index].id);
        errors.at(index) = rootMeanSquaredError(predicted, quality);
        rises.at(index) = riseInError(predicted, glm.predicted, quality);
    });

    section.note =
        u"The same GLM, fitted afresh without each aspect (the paper's Table 4). RRSE is 1 − RMSE / the RMSE "
        u"with all "
        "aspects. An aspect can matter and still cost little here, if others carry the same information."_s;
    section.header = {u"Aspects"_s, u"RMSE"_s, u"RRSE"_s, u"95% from"_s, u"95% to"_s};
    section.rows += Cells{u"All"_s, {glm.rmse, 4}, {}, {}, {}};
    Chart chart = chartOfMeasures(u"What it costs to lose an aspect"_s,
                                  u"Rise in RMSE (%), with a 95% interval"_s, aspects());
    Chart::Series &bars = chart.series.emplace_back(Chart::Series{u"Rise in RMSE (%)"_s});
    QJsonObject json;
    for (const MeasureInfo &aspect : aspects()) {
        const Interval &rise = rises[aspect.id];
        json[aspect.key] = errors[aspect.id];
        section.rows += Cells{u"Without "_s + aspect.key,
                              {errors[aspect.id], 4},
                              shareCell(-rise.value),
                              shareCell(-rise.high),
                              shareCell(-rise.low)};
        bars.add(static_cast<double>(aspect.id), 100 * rise.value, 100 * rise.low, 100 * rise.high);
    }
    section.charts = {chart};
    report.figures[u"leave_one_out"] = json;
}

} // namespace copydesk
