#pragma once

#include "core/assessment/assessment.h"

namespace copydesk {

/// How far single ratings of one measure lie from its score. That differs along the scale: raters agree
/// on a plainly exact headline, and not on a middling one.
struct RatingRange {
    static constexpr double Coverage = 0.8;

    /// At the scores 1 to 5.
    std::array<double, 5> halfWidths{};

    /// One rating for each out-of-fold score.
    static RatingRange fit(std::span<const double> scores, std::span<const double> ratings);

    Estimate around(double score, double widening = 1) const;
};

} // namespace copydesk
