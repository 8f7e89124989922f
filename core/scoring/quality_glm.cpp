#include "core/scoring/quality_glm.h"

#include "core/statistics/statistics.h"
#include "models/regression/elastic_net.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace copydesk {

QualityGlm QualityGlm::fit(const std::vector<Scores> &predicted, const std::vector<double> &quality,
                           const std::vector<int> &folds)
{
    QualityGlm glm;
    models::Matrix x(predicted.size(), AspectCount);
    for (std::size_t column = 0; const MeasureInfo &aspect : aspects()) {
        std::vector<double> known;
        for (const Scores &scores : predicted) {
            if (!std::isnan(scores[aspect.id]))
                known.push_back(scores[aspect.id]);
        }
        glm.means[aspect.id] = known.empty() ? std::midpoint(LowestRating, HighestRating) : mean(known);
        // A column of zeros gets a coefficient of zero.
        for (std::size_t row = 0; row < predicted.size(); ++row) {
            const double score = predicted[row][aspect.id];
            x[row][column] =
                aspect.role == MeasureRole::Tone || std::isnan(score) ? 0 : score - glm.means[aspect.id];
        }
        ++column;
    }

    // Aspects are so correlated that a lasso drops fluency or referencing on a whim. Mostly ridge, and
    // the strongest λ that costs next to nothing, share the weight between them.
    constexpr double Tolerance = 1.004;
    const auto validation =
        models::ElasticNet{.alpha = 0.05, .nonNegative = true}.crossValidate(x, quality, folds);
    const auto step = std::ranges::find_if(
        validation.rmse, [&](double rmse) { return rmse <= Tolerance * validation.rmse[validation.best]; });
    const models::LinearFit &best = validation.path[step - validation.rmse.begin()];
    std::ranges::copy(best.coefficients, glm.coefficients.begin());
    glm.means[Measure::Quality] = best.intercept;
    return glm;
}

Scores QualityGlm::effects(const Scores &aspectScores) const
{
    Scores effects{};
    for (const MeasureInfo &aspect : aspects()) {
        if (!std::isnan(aspectScores[aspect.id]))
            effects[aspect.id] = coefficients[aspect.id] * (aspectScores[aspect.id] - means[aspect.id]);
    }
    return effects;
}

double QualityGlm::quality(const Scores &aspectScores) const
{
    const Scores parts = effects(aspectScores);
    return std::clamp(std::accumulate(parts.begin(), parts.end(), means[Measure::Quality]), LowestRating,
                      HighestRating);
}

} // namespace copydesk
