#include "core/statistics/significance.h"

#include "core/statistics/statistics.h"

#include <algorithm>

namespace copydesk {
namespace {

/// The regularised incomplete beta function, for x below its mean, by its continued fraction
/// (Abramowitz and Stegun 26.5.8) and Lentz's method.
double lowerBetaTail(double a, double b, double x)
{
    constexpr int MostTerms = 10'000;
    double fraction = 1;
    double numerators = 1;
    double denominators = 0;
    for (int term = 1; term < MostTerms; ++term) {
        const double m = std::floor(term / 2.0);
        const double part =
            x * (term % 2 == 0 ? m * (b - m) : -(a + m) * (a + b + m)) / ((a + term - 1) * (a + term));
        denominators = 1 / (1 + part * denominators);
        numerators = 1 + part / numerators;
        fraction *= numerators * denominators;
        if (std::abs(numerators * denominators - 1) < 1e-14)
            break;
    }
    const double logBeta = std::lgamma(a) + std::lgamma(b) - std::lgamma(a + b);
    return std::exp(a * std::log(x) + b * std::log1p(-x) - logBeta) / (a * fraction);
}

double incompleteBeta(double a, double b, double x)
{
    return x < (a + 1) / (a + b + 2) ? lowerBetaTail(a, b, x) : 1 - lowerBetaTail(b, a, 1 - x);
}

} // namespace

RankCorrelation testSpearman(std::span<const double> x, std::span<const double> y)
{
    const auto [knownX, knownY] = completePairs(x, y);
    const double r = knownX.size() < 3 ? NAN : spearman(knownX, knownY);
    if (std::isnan(r))
        return {.count = knownX.size()};
    const auto freedom = static_cast<double>(knownX.size() - 2);
    return {r, incompleteBeta(freedom / 2, 0.5, std::max(0.0, 1 - r * r)), knownX.size()};
}

std::vector<bool> benjaminiHochberg(std::span<const double> pValues, double falseDiscoveryRate)
{
    std::vector<double> ascending = knownOf(pValues);
    std::ranges::sort(ascending);
    double largestPassing = -1;
    for (double rank = 1; const double p : ascending) {
        if (p <= rank++ / static_cast<double>(pValues.size()) * falseDiscoveryRate)
            largestPassing = p;
    }
    std::vector<bool> passes;
    passes.reserve(pValues.size());
    for (const double p : pValues)
        passes.push_back(p <= largestPassing);
    return passes;
}

} // namespace copydesk
