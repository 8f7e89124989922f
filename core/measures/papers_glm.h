#pragma once

#include "core/measures/measures.h"

/// The GLM of Arapakis et al. 2016, as their Table 3 prints it.
namespace copydesk {

inline constexpr double PapersIntercept = 2.9103;

/// In points of quality for each standard deviation of the aspect. Zero where the paper drops it.
constexpr double papersCoefficient(Measure aspect)
{
    constexpr PerMeasure<double> Coefficients{
        {.1730, .0372, .0723, 0, .2062, .0343, .0602, .1192, .0515, .0047, .0578, 0, 0, 0, 0}};
    return Coefficients.at(static_cast<std::size_t>(aspect));
}

} // namespace copydesk
