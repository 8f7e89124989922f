#include "core/statistics/statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace copydesk {
namespace {

std::vector<double> averageRanks(std::span<const double> values)
{
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    std::vector<double> ranks;
    ranks.reserve(values.size());
    for (const double value : values) {
        const auto [first, last] = std::ranges::equal_range(sorted, value);
        ranks.push_back(static_cast<double>((first - sorted.begin()) + (last - sorted.begin()) + 1) / 2);
    }
    return ranks;
}

bool isConstant(std::span<const double> values)
{
    return std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
}

} // namespace

double mean(std::span<const double> values)
{
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double standardDeviation(std::span<const double> values)
{
    const double centre = mean(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - centre) * (value - centre);
    return values.size() < 2 ? NAN : std::sqrt(squares / static_cast<double>(values.size() - 1));
}

std::vector<double> knownOf(std::span<const double> values)
{
    std::vector<double> known(values.begin(), values.end());
    std::erase_if(known, [](double value) { return std::isnan(value); });
    return known;
}

std::pair<std::vector<double>, std::vector<double>> completePairs(std::span<const double> x,
                                                                  std::span<const double> y)
{
    std::pair<std::vector<double>, std::vector<double>> known;
    for (std::size_t index = 0; index < x.size(); ++index) {
        if (!std::isnan(x[index]) && !std::isnan(y[index])) {
            known.first.push_back(x[index]);
            known.second.push_back(y[index]);
        }
    }
    return known;
}

double quantile(std::vector<double> values, double share)
{
    if (values.empty())
        return NAN;
    std::ranges::sort(values);
    const double position = share * static_cast<double>(values.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                     position - std::floor(position));
}

double rootMeanSquaredError(std::span<const double> predicted, std::span<const double> observed)
{
    const double total =
        std::transform_reduce(predicted.begin(), predicted.end(), observed.begin(), 0.0, std::plus(),
                              [](double a, double b) { return (a - b) * (a - b); });
    return std::sqrt(total / static_cast<double>(predicted.size()));
}

double pearson(std::span<const double> x, std::span<const double> y)
{
    if (isConstant(x) || isConstant(y)) // Its mean may be rounded, and that error would pass for a spread.
        return NAN;
    const double meanX = mean(x);
    const double meanY = mean(y);
    double xy = 0;
    double xx = 0;
    double yy = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        xy += (x[i] - meanX) * (y[i] - meanY);
        xx += (x[i] - meanX) * (x[i] - meanX);
        yy += (y[i] - meanY) * (y[i] - meanY);
    }
    return std::clamp(xy / std::sqrt(xx * yy), -1.0, 1.0);
}

double spearman(std::span<const double> x, std::span<const double> y)
{
    return pearson(averageRanks(x), averageRanks(y));
}

} // namespace copydesk
