#pragma once

#include "core/dwell/dwell_histogram.h"

#include <QString>

#include <optional>
#include <vector>

namespace copydesk {

class Database;

/// How readers spent their time in one section. Only stories with ten visits or more count, each the same,
/// so that one that went viral does not speak for the rest.
struct SectionDwell {
    static constexpr int StepsInBin = 4;

    QString name; ///< Empty for the whole library.
    qint64 stories = 0;
    double medianQ = 0;
    std::array<double, std::size_t{StepsInBin} * DwellHistogram::Bins>
        qShares{};                        ///< Of the stories, by their q.
    std::optional<DwellHistogram> visits; ///< Absent where only averages are known.

    /// The section, if it has stories enough, and otherwise the whole library.
    static SectionDwell of(Database &database, const QString &section);
    /// The whole library, and then by name the largest sections. Empty if no story counts.
    static std::vector<SectionDwell> all(Database &database);

    /// "News" or "all stories"
    QString label() const;
};

QString sectionOfText(Database &database, qint64 text);

} // namespace copydesk
