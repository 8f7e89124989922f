#pragma once

#include "core/statistics/bootstrap.h"

#include <array>

namespace copydesk {

/// How many raters gave one article each of the marks 1 to 5.
using MarkCounts = std::array<int, 5>;

/// How far raters agree on one measure. The shares are of pairs of marks for one article.
struct RaterAgreement {
    int articles = 0; ///< Those with two marks or more. Without any, all the rest is NaN.
    Interval alpha;   ///< Krippendorff's, ordinal. NaN if every mark is the same.
    double exact = NAN;
    double withinOne = NAN;
    double withinTwo = NAN;
};

RaterAgreement agreementOf(std::span<const MarkCounts> articles);

} // namespace copydesk
