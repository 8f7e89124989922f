#include "core/recommend/trial.h"

#include "core/statistics/statistics.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// The click rate, drawn towards the usual one where an article was seldom shown.
std::vector<double> popularityIn(std::span<const models::Impression> impressions, std::size_t articles)
{
    constexpr double PriorShowings = 50;
    std::vector<double> clicks(articles);
    std::vector<double> showings(articles);
    for (const models::Impression &impression : impressions) {
        for (const std::int32_t article : impression.clicked) {
            ++clicks[article];
            ++showings[article];
        }
        for (const std::int32_t article : impression.ignored)
            ++showings[article];
    }
    const double usual = mean(clicks) / std::max(mean(showings), 1e-9);
    std::ranges::transform(clicks, showings, clicks.begin(), [&](double clicked, double shown) {
        return (clicked + usual * PriorShowings) / (shown + PriorShowings);
    });
    return clicks;
}

/// The lowest score among each impression's ten best.
std::vector<float> tenthScoresOf(const models::Matching &matching,
                                 std::span<const models::Impression> impressions)
{
    std::vector<float> tenths;
    tenths.reserve(impressions.size());
    for (const models::Impression &impression : impressions) {
        std::vector<float> scores;
        for (const auto *list : {&impression.clicked, &impression.ignored})
            std::ranges::transform(*list, std::back_inserter(scores), [&](std::int32_t article) {
                return matching.score(tenths.size(), article);
            });
        std::ranges::sort(scores, std::greater());
        tenths.push_back(scores.at(std::min<std::size_t>(scores.size(), 10) - 1));
    }
    return tenths;
}

} // namespace

void MethodResult::absorb(const MethodResult &nextSeed)
{
    aucBySeed.push_back(nextSeed.aucBySeed.front());
    const double share = 1 / static_cast<double>(aucBySeed.size());
    const auto blend = [&](double sofar, double next) { return std::lerp(sofar, next, share); };
    pearson = blend(pearson, nextSeed.pearson);
    for (std::size_t index = 0; index < byImpression.size(); ++index)
        std::ranges::transform(byImpression[index], nextSeed.byImpression[index], byImpression[index].begin(),
                               blend);
}

Trial::Trial(Database &database, ClickLog log, LogArticles articles, Period period,
             std::optional<QualitySource> source)
    : m_log(std::move(log))
    , m_articles(std::move(articles))
    , m_period(period)
    , m_before(database, m_log, m_articles, period.testFrom)
    , m_after(database, m_log, m_articles, period.testUntil)
    , m_source(source.value_or(m_before.bestSource(QualitySource::Predicted)))
    , m_yardstickSource(m_after.bestSource(m_source))
    , m_known(m_before.quality(m_source))
    , m_yardstick(m_after.quality(m_yardstickSource))
    , m_testArticles(articlesShownIn(test()))
    , m_lowLimit(lowQualityLimit(m_yardstick, m_testArticles))
{
    for (std::size_t index = 0; index < test().size(); ++index) {
        if (test()[index].isUsable())
            m_testReaders.push_back(m_log.readers[training().size() + index]);
    }
}

std::span<const models::Impression> Trial::training() const
{
    return std::span(m_log.impressions).first(m_log.countBefore(m_period.testFrom));
}

std::span<const models::Impression> Trial::test() const
{
    return m_log.between(m_period.testFrom, m_period.testUntil);
}

models::Newsstand Trial::newsstand(const Recipe &recipe) const
{
    return newsstandOf(
        m_articles,
        recipe.measure == DwellMeasure::Distribution ? m_known : m_before.quality(m_source, recipe.measure),
        articlesShownIn(training()), recipe.settings);
}

MethodResult Trial::judge(const Variant &variant, const models::Recommender &model,
                          const models::Newsstand &stand, const std::function<void()> &onBatch) const
{
    const models::Matching matching = model.match(stand, test(), {}, onBatch);
    MethodResult result = measure(variant, [&](std::size_t impression, std::int32_t article) {
        return matching.score(impression, article);
    });
    result.pearson = predictionPearson(variant, model, stand);
    return result;
}

double Trial::predictionPearson(const Variant &variant, const models::Recommender &model,
                                const models::Newsstand &stand) const
{
    const DwellMeasure dwellMeasure = variant.recipe.measure;
    const auto truth = dwellMeasure == DwellMeasure::Distribution
                           ? m_yardstick
                           : m_after.quality(m_yardstickSource, dwellMeasure);
    models::ArticleNumbers unseen;
    std::vector<double> labels;
    for (const std::int32_t article : m_testArticles) {
        if (truth[article].isLabel && std::isnan(stand.labels[article])) {
            unseen.push_back(article);
            labels.push_back(truth[article].q);
        }
    }
    const std::vector<float> predicted = model.predictQuality(stand, unseen);
    return predicted.size() < 3 ? NAN
                                : pearson(std::vector<double>(predicted.begin(), predicted.end()), labels);
}

std::vector<MethodResult> Trial::references(const models::Recommender &nrms,
                                            const models::Newsstand &stand) const
{
    constexpr double AboveAnyScore = 1e6;
    const models::Matching matching = nrms.match(stand, test());
    const std::vector<float> tenths = tenthScoresOf(matching, test());
    const std::vector<double> popularity = popularityIn(training(), m_known.size());
    return {measure({u"nrms-by-q"_s, u"NRMS, top ten sorted by q"_s},
                    [&](std::size_t impression, std::int32_t article) {
                        const float score = matching.score(impression, article);
                        return score >= tenths[impression] ? AboveAnyScore + m_known[article].q : score;
                    }),
            measure({u"popularity"_s, u"Popularity"_s},
                    [&](std::size_t, std::int32_t article) { return popularity[article]; }),
            // Ties get the mean over all orders, which is exactly what chance gives.
            measure({u"random"_s, u"Random"_s}, [](std::size_t, std::int32_t) { return 0.0; })};
}

MethodResult Trial::measure(const Variant &variant, const Scores &scoreOf) const
{
    MethodResult result{variant};
    std::vector<double> aucs;
    const auto impressions = test();
    for (std::size_t index = 0; index < impressions.size(); ++index) {
        std::vector<RankedArticle> ranked;
        for (const auto *list : {&impressions[index].clicked, &impressions[index].ignored}) {
            for (const std::int32_t article : *list)
                ranked.push_back({scoreOf(index, article), list == &impressions[index].clicked,
                                  m_yardstick[article].q, m_yardstick[article].q < m_lowLimit});
        }
        if (const auto metrics = metricsOf(std::move(ranked))) {
            result.byImpression.push_back(*metrics);
            aucs.push_back((*metrics)[RankingMetric::Auc]);
        }
    }
    result.aucBySeed = {mean(aucs)};
    return result;
}

} // namespace copydesk
