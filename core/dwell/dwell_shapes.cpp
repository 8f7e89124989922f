#include "core/dwell/dwell_shapes.h"

#include <algorithm>
#include <cmath>

namespace copydesk {
namespace {

/// The closest distribution, by relative entropy, whose mean is `q`.
DwellHistogram tiltedTo(const DwellHistogram &histogram, double q)
{
    const auto tilted = [&](double slope) {
        DwellHistogram result;
        double sum = 0;
        for (int bin = 0; bin < DwellHistogram::Bins; ++bin)
            sum += result.shares.at(bin) = histogram.shares.at(bin) * std::exp(slope * bin);
        for (double &share : result.shares)
            share /= sum;
        return result;
    };
    constexpr int Halvings = 36;
    double low = -30;
    double high = 30;
    for (int step = 0; step < Halvings; ++step) {
        const double middle = (low + high) / 2;
        (tilted(middle).q() < q ? low : high) = middle;
    }
    return tilted(high);
}

} // namespace

DwellShapes DwellShapes::of(std::vector<Knot> stories)
{
    constexpr std::size_t FewestEach = 10;
    constexpr std::size_t MostKnots = 7;
    std::ranges::sort(stories, {}, &Knot::q);
    const std::size_t count = std::min(stories.size() / FewestEach, MostKnots);

    DwellShapes shapes;
    for (std::size_t knot = 0; knot < count; ++knot) {
        const std::size_t first = stories.size() * knot / count;
        const auto group = std::span(stories).subspan(first, stories.size() * (knot + 1) / count - first);
        shapes.knots.push_back({group[group.size() / 2].q, meanOf(group)});
    }
    return shapes;
}

DwellHistogram DwellShapes::meanOf(std::span<const Knot> stories)
{
    constexpr double Floor = 2e-4; // No length of visit is impossible.
    DwellHistogram mean;
    mean.shares.fill(Floor);
    for (const Knot &story : stories) {
        for (int bin = 0; bin < DwellHistogram::Bins; ++bin)
            mean.shares.at(bin) += story.histogram.shares.at(bin) * (1 - Floor * DwellHistogram::Bins)
                                   / static_cast<double>(stories.size());
    }
    return mean;
}

DwellHistogram DwellShapes::at(double q) const
{
    if (knots.empty())
        return DwellHistogram::around(q);

    const auto next = std::ranges::upper_bound(knots, q, {}, &Knot::q);
    const Knot &below = next == knots.begin() ? *next : *std::prev(next);
    const Knot &above = next == knots.end() ? below : *next;
    const double way = above.q > below.q ? (q - below.q) / (above.q - below.q) : 0;
    DwellHistogram between;
    std::ranges::transform(below.histogram.shares, above.histogram.shares, between.shares.begin(),
                           [&](double from, double to) { return std::lerp(from, to, way); });
    return tiltedTo(between, q);
}

} // namespace copydesk
