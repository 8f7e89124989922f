#include "core/recommend/article_quality.h"

#include "core/dwell/observed_dwell.h"
#include "core/error.h"
#include "core/features/features.h"
#include "core/library/database.h"
#include "core/library/fields.h"
#include "core/statistics/statistics.h"
#include "models/regression/ridge.h"

#include <algorithm>
#include <numeric>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr double HighestBin = DwellHistogram::Bins - 1;
constexpr qint64 FewestLabels = 20;

qint64 labelCountOf(const std::vector<DwellTally> &tallies)
{
    return std::ranges::count_if(tallies,
                                 [](const DwellTally &tally) { return tally.visits >= FewestVisits; });
}

std::vector<DwellTally> loggedTallies(const ClickLog &log, qint64 until)
{
    std::vector<DwellTally> tallies(log.articleKeys.size());
    for (const ClickLog::Visit &visit : log.visits) {
        if (const auto number = log.numbers.find(visit.articleKey);
            visit.at < until && number != log.numbers.end())
            tallies[number->second].addVisits(std::min(visit.seconds, 4096.F));
    }
    return tallies;
}

std::vector<DwellTally> importedTallies(Database &database, const LogArticles &articles, qint64 until)
{
    const QString measure = dwellMeasureInUse(database);
    const ImportOverlaps overlaps = importOverlaps(database);
    std::vector<DwellTally> tallies(articles.entries.size());
    std::ranges::transform(articles.entries, tallies.begin(), [&](const Entry &entry) {
        auto records = entry.observed.visits > 0 ? dwellRecordsOf(database, entry.key, measure)
                                                 : std::vector<DwellRecord>();
        std::erase_if(records, [&](const DwellRecord &record) {
            return (record.period ? record.period->to : EndOfTime) > until;
        });
        return DwellTally(StoryDwell::of(records, overlaps).best());
    });
    return tallies;
}

/// NaN if the tally cannot give it.
double measuredValue(const DwellTally &tally, DwellMeasure measure)
{
    switch (measure) {
    case DwellMeasure::MeanSeconds:
        return tally.seconds / tally.visits;
    case DwellMeasure::MeanLogSeconds:
        return tally.logSeconds / tally.visits;
    case DwellMeasure::Distribution:
        break;
    }
    if (tally.visits <= 0)
        return NAN;
    return tally.hasBins() ? tally.histogram().q() : approximateQ(tally.seconds / tally.visits);
}

DwellHistogram splitBetweenBins(double q)
{
    const double position = std::clamp(q, 0.0, HighestBin);
    const double lower = std::min(std::floor(position), HighestBin - 1);
    DwellHistogram histogram;
    histogram.shares.at(static_cast<std::size_t>(lower)) = 1 - (position - lower);
    histogram.shares.at(static_cast<std::size_t>(lower) + 1) = position - lower;
    return histogram;
}

/// All that the library knows of a text, with each number on a scale that suits a ridge regression.
std::vector<double> qualityPredictors(const LogArticles &articles, std::size_t number)
{
    const Entry &entry = articles.entries[number];
    const auto vector = articles.texts.textVectors[number];
    std::vector<double> row(vector.size());
    const double length = std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 1e-9));
    std::ranges::transform(vector, row.begin(), [&](float value) { return value / length; });
    const auto title = articles.texts.titleVectors[number];
    std::ranges::transform(title, std::back_inserter(row), [&](float value) { return value / length; });
    for (const float score : entry.standing.scores)
        row.push_back(std::isnan(score) ? 0 : (score - 3) / 8);
    row.push_back(std::isnan(entry.standing.dwellQ) ? 0
                                                    : (entry.standing.dwellQ - GeneralDwell::PapersQ) / 2);
    row.push_back(std::log1p(entry.words) / 2);
    const Prose headline = analyseHeadline(entry.title.left(300));
    const Features features =
        headlineFeatures(headline.words.empty() ? analyseHeadline(u"None"_s) : headline);
    std::ranges::transform(features, std::back_inserter(row), [](float value) { return value / 2; });
    return row;
}

/// Estimates each article's q from its text, as fitted on those that have labels. Returns the error.
double estimateFromText(std::vector<double> &estimates, const std::vector<ArticleQuality> &quality,
                        const LogArticles &articles)
{
    constexpr std::size_t MostRows = 1800;
    constexpr std::size_t OneHeldOutIn = 6;
    std::vector<std::size_t> labelled;
    for (std::size_t number = 0; number < quality.size(); ++number) {
        if (quality[number].isLabel)
            labelled.push_back(number);
    }
    models::Rows<float> predictors;
    models::Rows<float> responses;
    std::vector<std::size_t> heldOut;
    const std::size_t count = std::min(labelled.size(), MostRows);
    for (std::size_t row = 0; row < count; ++row) {
        const std::size_t number = labelled[row * labelled.size() / count];
        if (row % OneHeldOutIn == OneHeldOutIn - 1) {
            heldOut.push_back(number);
        } else {
            predictors.append(qualityPredictors(articles, number));
            responses.append(std::array{static_cast<float>(quality[number].q)});
        }
    }
    const models::LinearFit fit = models::fitRidge(predictors, responses).front();
    for (std::size_t number = 0; number < estimates.size(); ++number)
        estimates[number] = std::clamp(fit.predict(qualityPredictors(articles, number)), 0.0, HighestBin);
    double squares = 0;
    for (const std::size_t number : heldOut)
        squares += std::pow(estimates[number] - quality[number].q, 2) / static_cast<double>(heldOut.size());
    return std::sqrt(squares);
}

std::vector<double> labelsAmong(const std::vector<ArticleQuality> &quality,
                                const models::ArticleNumbers &numbers)
{
    std::vector<double> labels;
    for (const std::int32_t number : numbers) {
        if (quality[number].isLabel)
            labels.push_back(quality[number].q);
    }
    std::ranges::sort(labels);
    return labels;
}

/// From 1, for the articles of low quality, down to 0.05. An estimate is charged what it can be expected to
/// cost.
double percentileCost(const ArticleQuality &article, const std::vector<double> &sortedLabels)
{
    static constexpr std::array NormalDeciles{-1.645, -1.036, -0.674, -0.385, -0.126,
                                              0.126,  0.385,  0.674,  1.036,  1.645};
    double cost = 0;
    for (const double deviation : NormalDeciles) {
        const auto [first, end] =
            std::ranges::equal_range(sortedLabels, article.q + deviation * article.doubt);
        const auto halves =
            static_cast<double>((first - sortedLabels.begin()) + (end - sortedLabels.begin()) + 1);
        cost += LowQualityShare
                / std::max(halves / 2 / static_cast<double>(sortedLabels.size() + 1), LowQualityShare);
    }
    return cost / NormalDeciles.size();
}

} // namespace

QString nameOf(QualitySource source)
{
    return QStringList{u"observed dwell"_s, u"predicted dwell"_s, u"editorial quality"_s}.at(
        static_cast<int>(source));
}

QualityEvidence::QualityEvidence(Database &database, const ClickLog &log, const LogArticles &articles,
                                 qint64 until)
    : m_articles(articles)
    , m_tallies(loggedTallies(log, until))
    // A dwell model that was fitted to the library may have learned from any of its dwell.
    , m_trustsFittedDwell(
          until == EndOfTime
          || database.integer("SELECT EXISTS (SELECT 1 FROM dwell WHERE ends_at IS NULL OR ends_at > ?)",
                              until)
                 == 0)
{
    // Tools differ in their levels, so the two are never mixed.
    if (auto imported = importedTallies(database, articles, until);
        labelCountOf(imported) > labelCountOf(m_tallies))
        m_tallies = std::move(imported);
}

qint64 QualityEvidence::observedCount() const
{
    return labelCountOf(m_tallies);
}

QualitySource QualityEvidence::bestSource(QualitySource fallback) const
{
    return observedCount() >= std::clamp<qint64>(std::ssize(m_tallies) / 2, 1, FewestLabels)
               ? QualitySource::Observed
               : fallback;
}

double QualityEvidence::predictedQ(const Entry &entry) const
{

    return m_trustsFittedDwell ? entry.predictedQ : entry.standing.dwellQ;
}

std::vector<ArticleQuality> QualityEvidence::quality(QualitySource source, DwellMeasure measure) const
{
    if (source == QualitySource::Observed)
        return observedQuality(measure);
    std::vector<ArticleQuality> quality;
    std::vector<double> known;
    for (const Entry &entry : m_articles.entries) {
        const double q = source == QualitySource::Predicted
                             ? predictedQ(entry)
                             : (entry.standing.scores[Measure::Quality] - 1) / 4 * HighestBin;
        quality.push_back({.q = q, .isLabel = !std::isnan(q)});
        if (!std::isnan(q))
            known.push_back(q);
    }
    if (known.empty() && source == QualitySource::Editorial)
        throw Error(
            u"None of the log’s articles has an editorial quality, which needs the text as well as the headline. Use predicted dwell instead."_s);
    const double usual = known.empty() ? GeneralDwell::PapersQ : mean(known);
    for (ArticleQuality &article : quality) {
        article.q = article.isLabel ? article.q : usual;
        article.dwell = source == QualitySource::Predicted ? DwellHistogram::around(article.q)
                                                           : splitBetweenBins(article.q);
    }
    return quality;
}

std::vector<ArticleQuality> QualityEvidence::observedQuality(DwellMeasure measure) const
{
    std::vector<ArticleQuality> quality;
    double highest = 0;
    for (const DwellTally &tally : m_tallies) {
        const double value = measuredValue(tally, measure);
        quality.push_back({.q = value, .isLabel = tally.visits >= FewestVisits && !std::isnan(value)});
        highest = quality.back().isLabel ? std::max(highest, value) : highest;
    }
    if (std::ranges::none_of(quality, &ArticleQuality::isLabel))
        throw Error(
            u"No article has the reading times of ten visits that are dated before the test period. Use predicted dwell or editorial quality instead."_s);
    for (ArticleQuality &article : quality)
        article.q *= measure == DwellMeasure::MeanSeconds ? HighestBin / std::max(highest, 1.0) : 1;

    std::vector<double> estimates(quality.size());
    const double error = estimateFromText(estimates, quality, m_articles);
    for (std::size_t number = 0; number < quality.size(); ++number) {
        // An estimate counts as much as a few visits, until there are enough of those.
        constexpr double VisitsOfEstimate = 4;
        ArticleQuality &article = quality[number];
        const DwellTally &tally = m_tallies[number];
        const double visits = std::isnan(article.q) ? 0 : tally.visits;
        const double estimated = article.isLabel ? 0 : VisitsOfEstimate / (VisitsOfEstimate + visits);
        article.q = std::lerp(visits > 0 ? article.q : 0, estimates[number], estimated);
        article.doubt = error * std::sqrt(estimated);
        if (measure != DwellMeasure::Distribution)
            article.dwell = splitBetweenBins(article.q);
        else
            article.dwell =
                article.isLabel && tally.hasBins() ? tally.histogram() : DwellHistogram::around(article.q);
    }
    return quality;
}

models::Newsstand newsstandOf(const LogArticles &articles, const std::vector<ArticleQuality> &quality,
                              const models::ArticleNumbers &known,
                              const models::RecommenderSettings &settings)
{
    constexpr double LowestQ = 1; // Or one article that nobody read would swamp its batch.
    const std::vector<double> labels = labelsAmong(quality, known);
    const double highest = labels.empty() ? HighestBin : std::max(labels.back(), LowestQ);
    models::Newsstand stand = articles.texts;
    for (const ArticleQuality &article : quality) {
        stand.dwell.append(article.dwell.shares);
        stand.labels.push_back(NAN);
        stand.costs.push_back(static_cast<float>(settings.readsTokens ? 1 / std::max(article.q, LowestQ)
                                                                      : percentileCost(article, labels)));
    }
    for (const std::int32_t number : known)
        stand.labels[number] =
            quality[number].isLabel ? static_cast<float>(quality[number].q / highest) : NAN;
    return stand;
}

double lowQualityLimit(const std::vector<ArticleQuality> &quality, const models::ArticleNumbers &among)
{
    std::vector<double> values(among.size());
    std::ranges::transform(among, values.begin(), [&](std::int32_t number) { return quality[number].q; });
    return quantile(values, LowQualityShare);
}

} // namespace copydesk
