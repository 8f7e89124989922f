#include "core/assessment/phrasing.h"
#include "core/statistics/agreement.h"
#include "core/study/tables.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

// Krippendorff's own thresholds.
constexpr double ReliableAlpha = 0.8;
constexpr double TentativeAlpha = 0.667;
/// With fewer shared articles, alpha is too uncertain to call good or bad.
constexpr int FewestForVerdict = 20;

RaterAgreement agreementOn(Measure measure, const StudyCorpus &corpus)
{
    std::vector<MarkCounts> articles(corpus.size());
    for (std::size_t index = 0; index < corpus.size(); ++index) {
        for (const RatedText::Rating &rating : corpus[index].rated.ratings) {
            if (!std::isnan(rating.marks[measure]))
                ++articles[index].at(std::lround(rating.marks[measure] - LowestRating));
        }
    }
    return agreementOf(articles);
}

QString verdictOn(const RaterAgreement &agreement)
{
    if (agreement.articles == 0)
        return u"no shared articles"_s;
    if (std::isnan(agreement.alpha.value))
        return u"undefined: every mark is the same"_s;
    if (agreement.articles < FewestForVerdict)
        return u"needs %1 more shared"_s.arg(FewestForVerdict - agreement.articles);
    if (agreement.alpha.value >= ReliableAlpha)
        return u"reliable"_s;
    return agreement.alpha.value >= TentativeAlpha ? u"tentative"_s : u"unreliable"_s;
}

QJsonObject agreementJson(const RaterAgreement &agreement)
{
    return {{u"alpha"_s, figureJson(agreement.alpha.value)},
            {u"alpha_low"_s, figureJson(agreement.alpha.low)},
            {u"alpha_high"_s, figureJson(agreement.alpha.high)},
            {u"exact"_s, figureJson(agreement.exact)},
            {u"within_one"_s, figureJson(agreement.withinOne)},
            {u"within_two"_s, figureJson(agreement.withinTwo)},
            {u"shared_articles"_s, agreement.articles},
            {u"verdict"_s, verdictOn(agreement)}};
}

std::vector<Chart> agreementCharts(const PerMeasure<RaterAgreement> &agreements)
{
    Chart alphas =
        chartOfMeasures(u"Krippendorff's alpha"_s, u"0 is chance, 1 is perfect agreement"_s, measures());
    alphas.series = {{u"Alpha, with its 95% interval"_s, Chart::Mark::Points},
                     {u"Reliable from here"_s, Chart::Mark::Line, Chart::Tone::Reference}};
    Chart shares = chartOfMeasures(u"Pairs of marks that agree"_s, u"% of pairs"_s, measures());
    shares.series = {{u"Exactly"_s, Chart::Mark::Points},
                     {u"Within one"_s, Chart::Mark::Points, Chart::Tone::Other},
                     {u"Within two"_s, Chart::Mark::Points, Chart::Tone::Reference}};
    for (double place = 0; const RaterAgreement &agreement : agreements) {
        alphas.series[0].add(place, agreement.alpha.value, agreement.alpha.low, agreement.alpha.high);
        alphas.series[1].add(place, ReliableAlpha);
        shares.series[0].add(place, 100 * agreement.exact);
        shares.series[1].add(place, 100 * agreement.withinOne);
        shares.series[2].add(place++, 100 * agreement.withinTwo);
    }
    return {alphas, shares};
}

} // namespace

QString addAgreement(Report &report, const StudyCorpus &corpus)
{
    Report::Section section{.title = u"Agreement"_s,
                            .header = {u"Measure"_s, u"Shared articles"_s, u"Alpha"_s, u"95% from"_s,
                                       u"95% to"_s, u"Exact"_s, u"Within one"_s, u"Within two"_s,
                                       u"Verdict"_s}};
    PerMeasure<RaterAgreement> agreements;
    QJsonObject json;
    for (const MeasureInfo &measure : measures()) {
        const RaterAgreement &agreement = agreements[measure.id] = agreementOn(measure.id, corpus);
        json[measure.key] = agreementJson(agreement);
        section.rows += Cells{measure.name,
                              Cell::count(agreement.articles),
                              {agreement.alpha.value, 3},
                              {agreement.alpha.low, 3},
                              {agreement.alpha.high, 3},
                              shareCell(agreement.exact),
                              shareCell(agreement.withinOne),
                              shareCell(agreement.withinTwo),
                              verdictOn(agreement)};
    }
    report.figures[u"agreement"] = json;

    if (std::ranges::max(agreements, {}, &RaterAgreement::articles).articles == 0) {
        report.sections.push_back(
            {section.title, u"There are no shared articles. "_s
                                + shortfallText(0, FewestForVerdict, u"rated by two people"_s)});
        return corpus.empty() ? QString() : u"The raters have no shared articles."_s;
    }
    section.note =
        u"Ordinal alpha, on articles that two or more people rated, as they rated them before any "
        u"adjudication. "
        "Krippendorff relies on a measure from 0.8, and tentatively from 0.667. Below that, go over the guide together."_s;
    section.charts = agreementCharts(agreements);
    report.sections.push_back(section);

    const RaterAgreement &quality = agreements[Measure::Quality];
    if (std::isnan(quality.alpha.value))
        return {};
    return u"Agreement on quality is %1, on %2."_s.arg(quality.alpha.value, 0, 'f', 2)
        .arg(countText(quality.articles, u"shared article"_s, u"shared articles"_s));
}

} // namespace copydesk
