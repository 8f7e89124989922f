#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <span>

namespace copydesk {

/// A figure and its 95% interval. What is undefined is NaN.
struct Interval {
    double value = NAN;
    double low = NAN;
    double high = NAN;
};

/// A figure worked out from the units (articles, impressions) at these indices, which may repeat.
using Statistic = std::function<double(std::span<const std::size_t> drawn)>;

/// The statistic of all `count` units, with its percentile bootstrap interval. A seed gives the same
/// draws everywhere. Draws whose statistic is NaN are left out; one unit gives no interval.
Interval bootstrap(std::size_t count, const Statistic &statistic, std::uint64_t seed = 1, int draws = 1000);

/// The same for the mean. For a paired comparison, pass the differences.
Interval bootstrapMean(std::span<const double> values, std::uint64_t seed = 1, int draws = 1000);

} // namespace copydesk
