#include "core/statistics/agreement.h"

#include <map>
#include <numeric>
#include <vector>

namespace copydesk {
namespace {

constexpr std::size_t ScalePoints = std::tuple_size_v<MarkCounts>;

/// Ordered pairs of marks that different raters gave to one article.
using MarkPairs = std::array<std::array<double, ScalePoints>, ScalePoints>;

int ratersOf(const MarkCounts &counts)
{
    return std::reduce(counts.begin(), counts.end());
}

void addPairs(MarkPairs &pairs, const MarkCounts &counts, double weight)
{
    for (std::size_t one = 0; one < ScalePoints; ++one) {
        for (std::size_t other = 0; other < ScalePoints; ++other)
            pairs[one][other] += weight * counts[one] * (counts[other] - (one == other ? 1 : 0));
    }
}

double shareWithin(const MarkPairs &pairs, std::size_t gap)
{
    double near = 0;
    double all = 0;
    for (std::size_t one = 0; one < ScalePoints; ++one) {
        for (std::size_t other = 0; other < ScalePoints; ++other) {
            all += pairs[one][other];
            near += std::max(one, other) - std::min(one, other) <= gap ? pairs[one][other] : 0;
        }
    }
    return near / all;
}

/// Krippendorff 2011. The ordinal distance between two marks is that between their average ranks.
double ordinalAlpha(const MarkPairs &coincidences)
{
    std::array<double, ScalePoints> totals{};
    std::array<double, ScalePoints> ranks{};
    double count = 0;
    for (std::size_t mark = 0; mark < ScalePoints; ++mark) {
        totals[mark] = std::reduce(coincidences[mark].begin(), coincidences[mark].end());
        ranks[mark] = count + totals[mark] / 2;
        count += totals[mark];
    }
    double observed = 0;
    double expected = 0;
    for (std::size_t one = 0; one < ScalePoints; ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            const double distance = std::pow(ranks[one] - ranks[other], 2);
            observed += distance * coincidences[one][other];
            expected += distance * totals[one] * totals[other] / (count - 1);
        }
    }
    return expected > 0 ? 1 - observed / expected : NAN;
}

} // namespace

RaterAgreement agreementOf(std::span<const MarkCounts> articles)
{
    // Few patterns of marks occur, so a bootstrap draw only has to count them.
    std::map<MarkCounts, std::size_t> patterns;
    std::vector<std::size_t> patternOfArticle;
    MarkPairs pairs{};
    for (const MarkCounts &counts : articles) {
        if (ratersOf(counts) < 2)
            continue;
        patternOfArticle.push_back(patterns.try_emplace(counts, patterns.size()).first->second);
        addPairs(pairs, counts, 1);
    }
    const auto alphaOf = [&](std::span<const std::size_t> drawn) {
        std::vector<double> frequencies(patterns.size());
        for (const std::size_t article : drawn)
            ++frequencies[patternOfArticle[article]];
        MarkPairs coincidences{};
        for (const auto &[counts, pattern] : patterns)
            addPairs(coincidences, counts, frequencies[pattern] / (ratersOf(counts) - 1));
        return ordinalAlpha(coincidences);
    };
    return {static_cast<int>(patternOfArticle.size()), bootstrap(patternOfArticle.size(), alphaOf),
            shareWithin(pairs, 0), shareWithin(pairs, 1), shareWithin(pairs, 2)};
}

} // namespace copydesk
