#pragma once

#include <cmath>
#include <span>
#include <vector>

namespace copydesk {

struct RankCorrelation {
    double r = NAN;
    double p = NAN; ///< Two-tailed, from Student's t.
    std::size_t count = 0;
};

/// Spearman's, over the places where neither is NaN. It is NaN for a constant or fewer than three.
RankCorrelation testSpearman(std::span<const double> x, std::span<const double> y);

/// Which tests pass Benjamini and Hochberg's step-up procedure. A NaN counts as a test that fails.
std::vector<bool> benjaminiHochberg(std::span<const double> pValues, double falseDiscoveryRate = 0.05);

} // namespace copydesk
