#include "core/statistics/score_distribution.h"

#include "core/measures/measures.h"

#include <algorithm>

namespace copydesk {

ScoreDistribution ScoreDistribution::of(std::span<const double> scores)
{
    ScoreDistribution distribution;
    for (const double score : scores)
        distribution.shares.at(binOf(score)) += 1 / static_cast<double>(scores.size());
    return distribution;
}

std::size_t ScoreDistribution::binOf(double score)
{
    return static_cast<std::size_t>(std::clamp((score - LowestRating) / BinWidth, 0.0, Bins - 1.0));
}

double ScoreDistribution::centreOf(std::size_t bin)
{
    return LowestRating + (static_cast<double>(bin) + 0.5) * BinWidth;
}

ScoreDistribution ScoreDistribution::moved(const std::function<double(double)> &move) const
{
    constexpr int Slices = 10; // A bin's scores spread evenly over it, and may land in several.
    ScoreDistribution result;
    for (std::size_t bin = 0; bin < Bins; ++bin) {
        for (int slice = 0; slice < Slices; ++slice)
            result.shares.at(binOf(move(centreOf(bin) + ((slice + 0.5) / Slices - 0.5) * BinWidth))) +=
                shares.at(bin) / Slices;
    }
    return result;
}

double ScoreDistribution::mean() const
{
    double total = 0;
    for (std::size_t bin = 0; bin < Bins; ++bin)
        total += shares.at(bin) * centreOf(bin);
    return total;
}

double ScoreDistribution::shareBelow(double score) const
{
    double share = 0;
    for (std::size_t bin = 0; bin < Bins; ++bin)
        share += shares[bin] * std::clamp((score - centreOf(bin)) / BinWidth + 0.5, 0.0, 1.0);
    return std::min(share, 1.0);
}

double ScoreDistribution::scoreAt(double shareBelow) const
{
    for (std::size_t bin = 0; bin < Bins; ++bin) {
        if (shares[bin] > 0 && shareBelow <= shares[bin])
            return centreOf(bin) + (shareBelow / shares[bin] - 0.5) * BinWidth;
        shareBelow -= shares[bin];
    }
    return HighestRating;
}

} // namespace copydesk
