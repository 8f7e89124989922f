#include "core/training/correct_model.h"

#include "core/scoring/prediction.h"
#include "core/statistics/statistics.h"
#include "core/training/correct_glm.h"
#include "models/aspects/correction.h"

#include <numeric>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// A score for each article and measure.
using ScoreTable = std::vector<Scores>;

std::vector<double> columnOf(const ScoreTable &table, Measure measure)
{
    std::vector<double> column(table.size());
    std::ranges::transform(table, column.begin(), [&](const Scores &scores) { return scores[measure]; });
    return column;
}

/// Over all aspects together.
double pooledAspectError(const ScoreTable &scores, const ScoreTable &ratings)
{
    std::vector<double> squares;
    for (std::size_t row = 0; row < scores.size(); ++row) {
        for (const MeasureInfo &aspect : aspects()) {
            if (const double miss = scores[row][aspect.id] - ratings[row][aspect.id]; !std::isnan(miss))
                squares.push_back(miss * miss);
        }
    }
    return std::sqrt(mean(squares));
}

struct CorrectedAspects {
    models::AspectNetwork network;
    ScoreTable fitted;
    ScoreTable leftOut;
};

CorrectedAspects correctAspects(const models::AspectNetwork &base, const std::vector<RatedSummary> &articles,
                                const ScoreTable &before, const ScoreTable &ratings, const Progress &progress,
                                const CurvePoint &curve)
{
    std::vector<const models::Summary *> summaries(articles.size());
    std::ranges::transform(articles, summaries.begin(),
                           [](const RatedSummary &article) { return &article.summary; });
    models::Correction correction(base, summaries);

    CorrectedAspects corrected{{}, before, before};
    const auto reportAfter = [&](std::size_t done) {
        curve(u"Each article left out in turn"_s, static_cast<double>(done),
              pooledAspectError(corrected.leftOut, ratings));
        curve(u"Articles learned from"_s, static_cast<double>(done),
              pooledAspectError(corrected.fitted, ratings));
        progress(u"Correcting aspects"_s, static_cast<qint64>(done), AspectCount);
    };
    reportAfter(0);
    for (std::size_t index = 0; const MeasureInfo &aspect : aspects()) {
        std::vector<float> targets(articles.size());
        for (std::size_t row = 0; row < articles.size(); ++row)
            targets[row] =
                std::isnan(before[row][aspect.id]) ? NAN : static_cast<float>(ratings[row][aspect.id]);
        const auto [fitted, leftOut] = correction.learn(index, targets);
        for (std::size_t row = 0; row < articles.size(); ++row) {
            if (std::isnan(before[row][aspect.id]))
                continue;
            corrected.fitted[row][aspect.id] = std::clamp<double>(fitted[row], LowestRating, HighestRating);
            corrected.leftOut[row][aspect.id] = std::clamp<double>(leftOut[row], LowestRating, HighestRating);
        }
        reportAfter(++index);
    }
    corrected.network = correction.network();
    return corrected;
}

RatingRange correctedRange(const RatingRange &base, Measure measure, const ScoreTable &leftOut,
                           const std::vector<RatedSummary> &articles)
{
    constexpr double BaseWeight = 10; // In ratings.
    // The left-out scores also chose the penalties, so they flatter a model that had few ratings.
    constexpr double Flattery = 3;
    std::vector<double> scores;
    std::vector<double> ratings;
    for (std::size_t row = 0; row < articles.size(); ++row) {
        for (const Scores &rating : articles[row].rated.ratings) {
            if (!std::isnan(leftOut[row][measure] - rating[measure])) {
                scores.push_back(leftOut[row][measure]);
                ratings.push_back(rating[measure]);
            }
        }
    }
    RatingRange range = RatingRange::fit(scores, ratings);
    const auto count = static_cast<double>(ratings.size());
    std::ranges::transform(
        base.halfWidths, range.halfWidths, range.halfWidths.begin(), [&](double before, double own) {
            return (BaseWeight * before + (count > 0 ? count + Flattery : 0) * own) / (BaseWeight + count);
        });
    return range;
}

/// The reference articles are not here to be scored again. So their scores move as those of the rated
/// articles of the same score and length have moved.
void movePeers(std::vector<Peers> &groups, Measure measure, const ScoreTable &before, const ScoreTable &after,
               const std::vector<RatedSummary> &articles)
{
    models::Matrix predictors;
    std::vector<double> changes;
    for (std::size_t row = 0; row < articles.size(); ++row) {
        if (std::isnan(before[row][measure]))
            continue;
        predictors.append(std::array{before[row][measure], std::log1p(articles[row].words)});
        changes.push_back(after[row][measure] - before[row][measure]);
    }
    if (changes.size() < 2)
        return;
    const models::LinearFit change = models::ElasticNet{.alpha = 0}.fit(predictors, changes, /*lambda=*/0.05);
    for (Peers &peers : groups) {
        const double length = std::midpoint(std::log1p(peers.fewestWords), std::log1p(peers.mostWords));
        peers.scores[measure] = peers.scores[measure].moved(
            [&](double score) { return score + change.predict(std::array{score, length}); });
    }
}

} // namespace

Scores scoresOf(const Model &model, const models::Summary &summary)
{
    Scores scores = aspectScoresOf(model.networks.aspects, summary);
    scores[Measure::Quality] = model.glm.quality(scores);
    return scores;
}

Model correctModel(const Model &base, const std::vector<RatedSummary> &articles, const Progress &progress,
                   const CurvePoint &curve)
{
    Model model = base;
    ScoreTable before;
    ScoreTable ratings;
    for (const RatedSummary &article : articles) {
        progress(u"Scoring with the general model"_s, std::ssize(before), std::ssize(articles));
        before.push_back(scoresOf(base, article.summary));
        ratings.push_back(article.rated.meanRatings());
        model.fewestWords = std::min(model.fewestWords, article.words);
        model.mostWords = std::max(model.mostWords, article.words);
    }

    auto [network, fitted, leftOut] =
        correctAspects(base.networks.aspects, articles, before, ratings, progress, curve);
    model.networks.aspects = network;
    const auto [glm, leftOutQuality] =
        correctGlm(base.glm, before, leftOut, columnOf(ratings, Measure::Quality));
    model.glm = glm;
    for (std::size_t row = 0; row < articles.size(); ++row) {
        fitted[row][Measure::Quality] = glm.quality(fitted[row]);
        leftOut[row][Measure::Quality] = leftOutQuality[row];
    }

    for (const MeasureInfo &measure : measures()) {
        model.ranges[measure.id] = correctedRange(base.ranges[measure.id], measure.id, leftOut, articles);
        movePeers(model.peers, measure.id, before, fitted, articles);
    }
    return model;
}

} // namespace copydesk
