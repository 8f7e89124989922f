#pragma once

#include "core/dwell/dwell_histogram.h"

#include <span>
#include <vector>

namespace copydesk {

/// The distributions of visits that a newsroom's stories show at each level of predicted q.
struct DwellShapes {
    struct Knot {
        double q = 0;
        DwellHistogram histogram;
    };

    std::vector<Knot> knots; ///< By rising q. There are none where only averages are known.

    /// From stories' predicted q and observed histograms.
    static DwellShapes of(std::vector<Knot> stories);
    static DwellHistogram meanOf(std::span<const Knot> stories);

    /// A distribution whose mean is `q`, in the shape of the stories that were predicted about the same.
    DwellHistogram at(double q) const;
};

} // namespace copydesk
