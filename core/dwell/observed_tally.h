#pragma once

#include "core/dwell/dwell_histogram.h"

#include <QtGlobal>

#include <cmath>
#include <optional>
#include <set>
#include <vector>

namespace copydesk {

/// Visits added up. Sums that the source cannot give are NaN.
struct DwellTally {
    double visits = 0;
    double seconds = 0;
    double logSeconds = 0;                           ///< The sum of log₂(1 + seconds).
    std::array<double, DwellHistogram::Bins> bins{}; ///< Visits in each. All zero for averages.

    void addVisits(double secondsEach, double count = 1);
    void addBin(int bin, double count);
    void addAverage(double allSeconds, double views);
    void add(const DwellTally &other, double share = 1);

    bool hasBins() const;
    DwellHistogram histogram() const;
    /// Half of the 95% interval of q.
    double margin() const;
};

/// Milliseconds since 1970, with `to` not included.
struct DwellPeriod {
    static constexpr qint64 Day = 86'400'000;

    qint64 from = 0;
    qint64 to = 0;

    auto operator<=>(const DwellPeriod &) const = default;
};

/// Tells a visit from the others to its story: 28 bits of a salted hash, and then its bin.
using VisitStamp = std::uint32_t;

inline VisitStamp stampOf(qint64 digest, double seconds)
{
    return static_cast<VisitStamp>(digest) << 4U | static_cast<VisitStamp>(DwellHistogram::binOf(seconds));
}

/// What one import says of one story, over one period.
struct DwellRecord {
    qint64 import = 0;
    DwellTally tally;
    std::optional<DwellPeriod> period;
    std::vector<VisitStamp> stamps; ///< One for each visit, where the file tells visits apart.
    std::vector<float> opening;     ///< Otherwise the first few times, by which a longer export is known.

    /// Whether the two look like the same rows, exported twice.
    bool repeats(const DwellRecord &other) const;
};

/// Pairs of imports that hold the same visits, though no dates or stamps show it. The earlier is first.
using ImportOverlaps = std::set<std::pair<qint64, qint64>>;

/// A story's records, with no visit counted twice. The two kinds may be of the same visits, so they are never
/// added.
struct StoryDwell {
    DwellTally binned;
    DwellTally averaged;

    static StoryDwell of(const std::vector<DwellRecord> &records, const ImportOverlaps &overlaps);

    /// Single visits, unless they are few and the averages rest on more.
    const DwellTally &best() const;
};

} // namespace copydesk
