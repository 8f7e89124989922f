#pragma once

#include <span>
#include <vector>

/// Each of these gives NaN where it is undefined, as for no values or a constant.
namespace copydesk {

double mean(std::span<const double> values);

/// Of a sample: it divides by one less than the count.
double standardDeviation(std::span<const double> values);

/// Without the NaNs.
std::vector<double> knownOf(std::span<const double> values);

/// Both, without the places where either is NaN.
std::pair<std::vector<double>, std::vector<double>> completePairs(std::span<const double> x,
                                                                  std::span<const double> y);

/// Interpolates linearly between the sorted values. `share` is from 0 to 1.
double quantile(std::vector<double> values, double share);

double rootMeanSquaredError(std::span<const double> predicted, std::span<const double> observed);
double pearson(std::span<const double> x, std::span<const double> y);

/// Ties get the average of their ranks.
double spearman(std::span<const double> x, std::span<const double> y);

} // namespace copydesk
