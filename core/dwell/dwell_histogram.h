#pragma once

#include <array>

namespace copydesk {

/// Shares of visits by ⌊log₂(1 + seconds)⌋, as in the QualityRec paper.
struct DwellHistogram {
    static constexpr int Bins = 13;

    std::array<double, Bins> shares{};

    static int binOf(double seconds);

    /// The seconds at a position on the scale of bins. A whole number gives that bin's first second.
    static double secondsAt(double position);

    /// The log-normal histogram whose mean is `q`, as wide as the paper's Table 1 implies.
    static DwellHistogram around(double q);

    /// The dwell quality: the mean bin.
    double q() const;
};

} // namespace copydesk
