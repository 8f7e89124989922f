#include "core/library/kept_study.h"
#include "core/measures/papers_glm.h"
#include "core/statistics/statistics.h"
#include "core/study/ratings_glm.h"
#include "core/study/tables.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

Chart coefficientChart(const RatingsGlm &glm)
{
    Chart chart = chartOfMeasures(u"Coefficients"_s,
                                  u"Points of quality per standard deviation of the aspect"_s, aspects());
    chart.series = {{u"This library"_s}, {u"The paper"_s, Chart::Mark::Bars, Chart::Tone::Reference}};
    for (const MeasureInfo &aspect : aspects()) {
        chart.series[0].add(static_cast<double>(aspect.id), glm.standardised(aspect.id, glm.validation.best));
        chart.series[1].add(static_cast<double>(aspect.id), papersCoefficient(aspect.id));
    }
    return chart;
}

/// Marks the chosen λ with a line as tall as the chart's own.
Chart withChosenLambda(Chart chart, double lambda)
{
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
    for (const Chart::Series &series : chart.series) {
        lowest = std::min(lowest, std::ranges::min(series.y));
        highest = std::max(highest, std::ranges::max(series.y));
    }
    const double x = std::log10(lambda);
    chart.series.push_back(
        {u"Chosen λ"_s, Chart::Mark::Line, Chart::Tone::Reference, {x, x}, {lowest, highest}});
    return chart;
}

std::vector<Chart> pathCharts(const RatingsGlm &glm)
{
    const QString penalty = u"Penalty (log₁₀ λ)"_s;
    Chart path{u"Regularisation path: the aspects that last longest matter most"_s, penalty,
               u"Coefficient"_s};
    Chart error{u"Choosing λ"_s, penalty, u"Cross-validated RMSE"_s};
    Chart::Series &errors = error.series.emplace_back(Chart::Series{u"RMSE"_s, Chart::Mark::Line});
    for (std::size_t step = 0; step < glm.validation.path.size(); ++step)
        errors.add(std::log10(glm.validation.path[step].lambda), glm.validation.rmse[step]);
    for (const MeasureInfo &aspect : aspects()) {
        Chart::Series &series = path.series.emplace_back(Chart::Series{aspect.name, Chart::Mark::Line});
        for (std::size_t step = 0; step < errors.x.size(); ++step)
            series.add(errors.x[step], glm.standardised(aspect.id, step));
    }
    const double lambda = glm.validation.bestFit().lambda;
    return {withChosenLambda(path, lambda), withChosenLambda(error, lambda)};
}

QStringList strongestAspects(const RatingsGlm &glm)
{
    constexpr qsizetype Named = 3;
    std::vector<std::pair<double, QString>> sizes;
    for (const MeasureInfo &aspect : aspects())
        sizes.emplace_back(std::abs(glm.standardised(aspect.id, glm.validation.best)), aspect.key);
    std::ranges::sort(sizes, std::greater());
    QStringList keys;
    for (const auto &[size, key] : sizes) {
        if (size >= 0.005 && keys.size() < Named)
            keys += key;
    }
    return keys;
}

QString glmNote(const RatingsGlm &glm, const GlmFindings &findings)
{
    constexpr std::size_t EnoughToBeSteady = 10 * AspectCount;
    QString note =
        u"An elastic net from raters' aspect ratings to their quality rating (the paper's Table 3), with α "
        u"= 0.95 and λ = %1. "
        "On articles left out, its RMSE is %2; the paper's is 0.398. That is from ratings, and says nothing of scoring text."_s
            .arg(glm.validation.bestFit().lambda, 0, 'g', 2)
            .arg(findings.rmse, 0, 'f', 3);
    note += u" Drafts are scored by another GLM, which has no negative weights and leaves out tone."_s;
    if (findings.corpus.size() < EnoughToBeSteady)
        note += u" With under %1 articles, expect the coefficients to change as ratings come in."_s.arg(
            EnoughToBeSteady);
    return note;
}

GlmFindings textsForGlm(const StudyCorpus &corpus)
{
    GlmFindings findings;
    QSet<qint64> articles;
    for (const StudiedText &text : corpus) {
        if (!std::isnan(text.means[Measure::Quality])) {
            findings.corpus.push_back(text);
            articles.insert(text.rated.article);
        }
    }
    dealIntoFolds(findings.corpus);
    findings.articlesNeeded = std::max<qint64>(0, qint64{FewestForGlm} - articles.size());
    findings.shortfall = shortfallText(articles.size(), FewestForGlm, u"with a quality rating"_s);
    return findings;
}

} // namespace

GlmFindings addGlm(Report &report, const StudyCorpus &corpus)
{
    GlmFindings findings = textsForGlm(corpus);
    report.figures[u"articles_needed"] = findings.articlesNeeded;
    Report::Section &section =
        report.sections.emplace_back(Report::Section{u"What drives quality"_s, findings.shortfall});
    if (!findings.shortfall.isEmpty()) {
        report.figures[u"glm"] = QJsonValue();
        return findings;
    }

    const RatingsGlm glm = RatingsGlm::fit(textsOutsideFold(findings.corpus, {}));
    const models::LinearFit &best = glm.validation.bestFit();
    findings.predicted = qualityOutOfFold(findings.corpus);
    findings.rmse = rootMeanSquaredError(findings.predicted, meansOf(findings.corpus, Measure::Quality));
    findings.strongest = strongestAspects(glm);

    section.note = glmNote(glm, findings);
    section.header = {u"Aspect"_s, u"Per SD"_s, u"The paper's"_s, u"Per point"_s, u"Mean"_s, u"SD"_s};
    QJsonObject perSpread;
    QJsonObject perPoint;
    QJsonObject papers;
    for (const MeasureInfo &aspect : aspects()) {
        const double standardised =
            glm.standardised(aspect.id, glm.validation.best) + 0.0; // No minus on a zero.
        const double raw = best.coefficients[static_cast<std::size_t>(aspect.id)] + 0.0;
        const bool isRated = glm.means[aspect.id] > 0;
        perSpread[aspect.key] = standardised;
        perPoint[aspect.key] = raw;
        papers[aspect.key] = papersCoefficient(aspect.id);
        section.rows += Cells{aspect.name,
                              {standardised, 4},
                              {papersCoefficient(aspect.id), 4},
                              {raw, 4},
                              {isRated ? glm.means[aspect.id] : NAN, 2},
                              {isRated ? glm.spreads[aspect.id] : NAN, 2}};
    }
    section.rows += Cells{
        u"Intercept"_s, {glm.means[Measure::Quality], 4}, {PapersIntercept, 4}, {best.intercept, 4}, {}, {}};
    // Where nothing varies with quality, every λ is zero and there is no path.
    if (best.lambda > 0)
        section.charts = pathCharts(glm);
    section.charts.push_back(coefficientChart(glm));

    const auto formula = [](double intercept, const QJsonObject &coefficients) {
        return QJsonObject{{u"intercept"_s, intercept}, {u"coefficients"_s, coefficients}};
    };
    QJsonObject json = formula(glm.means[Measure::Quality], perSpread);
    json[u"cv_rmse"] = findings.rmse;
    json[u"lambda"] = best.lambda;
    json[u"per_point"] = formula(best.intercept, perPoint);
    json[u"paper"] = formula(PapersIntercept, papers);
    report.figures[u"glm"] = json;
    return findings;
}

} // namespace copydesk
