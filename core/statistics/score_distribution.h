#pragma once

#include <array>
#include <functional>
#include <span>

namespace copydesk {

/// How the scores of a group of articles spread over the scale from 1 to 5.
struct ScoreDistribution {
    static constexpr std::size_t Bins = 20;
    static constexpr double BinWidth = 0.2;

    std::array<double, Bins> shares{};

    static ScoreDistribution of(std::span<const double> scores);
    static std::size_t binOf(double score);
    static double centreOf(std::size_t bin);

    /// With each score moved to where `move` puts it.
    ScoreDistribution moved(const std::function<double(double)> &move) const;

    double mean() const;
    double shareBelow(double score) const;
    double scoreAt(double shareBelow) const;
};

} // namespace copydesk
