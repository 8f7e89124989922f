#include "core/dwell/dwell_histogram.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace copydesk {
namespace {

DwellHistogram logNormal(double centre)
{
    // Table 1's mean time lies 1.65 bins above its q. Half a bin of that comes from rounding down, and
    // a log-normal's mean lies σ²·ln 2 / 2 above its centre.
    static const double spread = std::sqrt(2 * (1.65 - 0.5) / std::numbers::ln2);
    DwellHistogram histogram;
    double below = 0;
    for (int bin = 0; bin < DwellHistogram::Bins; ++bin) {
        const bool isLast = bin + 1 == DwellHistogram::Bins;
        const double upTo = isLast ? 1 : std::erfc((centre - bin - 1) / (spread * std::numbers::sqrt2)) / 2;
        histogram.shares.at(bin) = upTo - below;
        below = upTo;
    }
    return histogram;
}

} // namespace

int DwellHistogram::binOf(double seconds)
{
    return static_cast<int>(std::bit_width(static_cast<unsigned>(1 + std::clamp(seconds, 0.0, 4096.0)))) - 1;
}

double DwellHistogram::secondsAt(double position)
{
    return std::exp2(position) - 1;
}

DwellHistogram DwellHistogram::around(double q)
{
    constexpr int Halvings = 40;
    double low = -Bins;
    double high = 2 * Bins;
    for (int step = 0; step < Halvings; ++step) {
        const double middle = (low + high) / 2;
        (logNormal(middle).q() < q ? low : high) = middle;
    }
    return logNormal(high);
}

double DwellHistogram::q() const
{
    double mean = 0;
    for (int bin = 0; bin < Bins; ++bin)
        mean += bin * shares.at(bin);
    return mean;
}

} // namespace copydesk
