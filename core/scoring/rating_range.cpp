#include "core/scoring/rating_range.h"

#include "core/statistics/statistics.h"

#include <algorithm>
#include <cmath>

namespace copydesk {
namespace {

double halfWidthAt(const RatingRange &range, double score)
{
    const double position = std::clamp(score - LowestRating, 0.0, 3.999);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(range.halfWidths.at(below), range.halfWidths.at(below + 1),
                     position - std::floor(position));
}

} // namespace

RatingRange RatingRange::fit(std::span<const double> scores, std::span<const double> ratings)
{
    constexpr double PriorWeight = 20; // A part of the scale with few ratings leans on the whole.
    RatingRange range;
    if (scores.empty()) {
        range.halfWidths.fill(HighestRating - LowestRating);
        return range;
    }

    std::vector<double> misses;
    std::ranges::transform(scores, ratings, std::back_inserter(misses),
                           [](double score, double rating) { return std::abs(rating - score); });
    const double typicalMiss = std::max(mean(misses), 0.01);
    for (double point = LowestRating; double &halfWidth : range.halfWidths) {
        double weight = PriorWeight;
        double total = PriorWeight * typicalMiss;
        for (std::size_t index = 0; index < scores.size(); ++index) {
            const double nearness = std::max(0.0, 1 - std::abs(scores[index] - point));
            weight += nearness;
            total += nearness * misses[index];
        }
        halfWidth = total / weight;
        ++point;
    }

    // That gave the shape. One factor now makes it hold the right share.
    for (std::size_t index = 0; index < scores.size(); ++index)
        misses[index] /= halfWidthAt(range, scores[index]);
    const double factor = quantile(misses, Coverage);
    for (double &halfWidth : range.halfWidths)
        halfWidth *= factor;
    return range;
}

Estimate RatingRange::around(double score, double widening) const
{
    const double halfWidth = widening * halfWidthAt(*this, score);
    return {score, std::max(LowestRating, score - halfWidth), std::min(HighestRating, score + halfWidth)};
}

} // namespace copydesk
