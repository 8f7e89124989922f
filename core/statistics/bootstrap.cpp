#include "core/statistics/bootstrap.h"

#include "core/statistics/statistics.h"

#include <numeric>
#include <random>

namespace copydesk {

Interval bootstrap(std::size_t count, const Statistic &statistic, std::uint64_t seed, int draws)
{
    constexpr double Tail = 0.025;
    if (count == 0)
        return {};
    std::vector<std::size_t> drawn(count);
    std::iota(drawn.begin(), drawn.end(), 0);
    const double value = statistic(drawn);
    if (count == 1 || std::isnan(value))
        return {value};

    std::mt19937_64 random(seed);
    std::vector<double> figures;
    for (int draw = 0; draw < draws; ++draw) {
        // The standard's distributions differ between libraries, so scale 32 random bits by hand.
        for (std::size_t &index : drawn)
            index = ((random() >> 32) * count) >> 32;
        if (const double figure = statistic(drawn); !std::isnan(figure))
            figures.push_back(figure);
    }
    return {value, quantile(figures, Tail), quantile(figures, 1 - Tail)};
}

Interval bootstrapMean(std::span<const double> values, std::uint64_t seed, int draws)
{
    const auto meanOf = [values](std::span<const std::size_t> drawn) {
        double total = 0;
        for (const std::size_t index : drawn)
            total += values[index];
        return total / static_cast<double>(drawn.size());
    };
    return bootstrap(values.size(), meanOf, seed, draws);
}

} // namespace copydesk
