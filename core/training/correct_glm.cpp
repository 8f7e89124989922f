#include "core/training/correct_glm.h"

#include "core/statistics/statistics.h"
#include "models/regression/elastic_net.h"

#include <cmath>

namespace copydesk {
namespace {

/// An aspect keeps this share of its weight, so that a story still loses quality with its sources.
constexpr double LeastShareOfWeight = 0.3;

/// The base's weights around the articles' own means. It keeps their mean quality where it was.
QualityGlm recentred(QualityGlm glm, const std::vector<Scores> &before, const std::vector<Scores> &corrected)
{
    for (const MeasureInfo &measure : measures()) {
        std::vector<double> known;
        for (const Scores &scores : measure.id == Measure::Quality ? before : corrected) {
            if (!std::isnan(scores[measure.id]))
                known.push_back(scores[measure.id]);
        }
        if (!known.empty())
            glm.means[measure.id] = mean(known);
    }
    return glm;
}

/// Fits what the weights have above their floors. `penalty` is in squared points of each aspect.
QualityGlm fitNearPrior(const QualityGlm &prior, const std::vector<Scores> &scores,
                        const std::vector<double> &quality, double penalty)
{
    QualityGlm glm = prior;
    for (double &coefficient : glm.coefficients)
        coefficient *= LeastShareOfWeight;

    models::Matrix x;
    std::vector<double> y;
    std::array<double, AspectCount> centre{};
    const auto count = static_cast<double>(
        std::ranges::count_if(quality, [](double rating) { return !std::isnan(rating); }));
    if (count == 0)
        return prior;
    for (std::size_t row = 0; row < scores.size(); ++row) {
        if (std::isnan(quality[row]))
            continue;
        std::array<double, AspectCount> offsets{};
        double rest = quality[row];
        for (std::size_t column = 0; const MeasureInfo &aspect : aspects()) {
            const double offset = scores[row][aspect.id] - prior.means[aspect.id];
            offsets.at(column) = aspect.role == MeasureRole::Tone || std::isnan(offset) ? 0 : offset;
            rest -= glm.coefficients[aspect.id] * offsets.at(column);
            centre.at(column) += offsets.at(column) / count;
            ++column;
        }
        x.append(offsets);
        y.push_back(rest);
    }

    // The penalty is a pair of made-up articles for each aspect, either side of the centre, that follow the
    // prior.
    const double level = mean(y);
    for (std::size_t column = 0; const MeasureInfo &aspect : aspects()) {
        const double reach = aspect.role == MeasureRole::Tone ? 0 : std::sqrt(penalty / 2);
        for (const double step : {-reach, reach}) {
            std::array madeUp = centre;
            madeUp.at(column) += step;
            x.append(madeUp);
            y.push_back(level + step * (1 - LeastShareOfWeight) * prior.coefficients[aspect.id]);
        }
        ++column;
    }

    const models::LinearFit fit = models::ElasticNet{.nonNegative = true}.fit(x, y, /*lambda=*/0);
    std::ranges::transform(fit.coefficients, glm.coefficients, glm.coefficients.begin(), std::plus());
    glm.means[Measure::Quality] =
        std::lerp(prior.means[Measure::Quality], fit.intercept, count / (count + 1));
    return glm;
}

std::vector<double> outOfFoldQuality(const QualityGlm &prior, const std::vector<Scores> &scores,
                                     const std::vector<double> &quality, double penalty)
{
    constexpr std::size_t Folds = 10;
    std::vector<double> predicted(scores.size());
    for (std::size_t fold = 0; fold < Folds; ++fold) {
        std::vector<double> others = quality;
        for (std::size_t row = fold; row < scores.size(); row += Folds)
            others[row] = NAN;
        const QualityGlm glm = fitNearPrior(prior, scores, others, penalty);
        for (std::size_t row = fold; row < scores.size(); row += Folds)
            predicted[row] = glm.quality(scores[row]);
    }
    return predicted;
}

} // namespace

CorrectedGlm correctGlm(const QualityGlm &base, const std::vector<Scores> &before,
                        const std::vector<Scores> &corrected, const std::vector<double> &quality)
{
    constexpr double Tolerance = 1.005; // A weaker penalty must gain at least this much.
    const QualityGlm prior = recentred(base, before, corrected);
    CorrectedGlm best;
    double bestError = INFINITY;
    for (const double penalty : {1000.0, 300.0, 100.0, 30.0, 10.0, 3.0}) {
        std::vector<double> predicted = outOfFoldQuality(prior, corrected, quality, penalty);
        double error = 0;
        for (std::size_t row = 0; row < quality.size(); ++row)
            error += std::isnan(quality[row]) ? 0 : std::pow(predicted[row] - quality[row], 2);
        if (error * Tolerance < bestError) {
            bestError = error;
            best = {fitNearPrior(prior, corrected, quality, penalty), std::move(predicted)};
        }
    }
    return best;
}

} // namespace copydesk
