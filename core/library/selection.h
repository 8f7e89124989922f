#pragma once

#include "core/library/catalogue.h"
#include "core/library/view.h"

#include <memory>

namespace copydesk {

/// The entries that a view shows, in its order.
struct Selection {
    using Entries = std::vector<const Entry *>;

    std::shared_ptr<const Catalogue> catalogue; ///< Owns the entries.
    View view;
    Entries rows;
    Entries beforeRanges; ///< What the rows would be with no range set, for plots to brush over.

    static Selection of(Database &database, std::shared_ptr<const Catalogue> catalogue, const View &view);

    /// Why an entry stands where it does, in a line.
    QString reasonFor(const Entry &entry) const;

    /// Writes the rows as CSV, XLSX or JSON Lines, as the name says. Throws Error.
    void exportTo(Database &database, const QString &path) const;
};

/// Keeps the stories in the top quarter by quality or by observed dwell, and the bottom quarter by the other.
void keepDisagreeing(Selection::Entries &entries);

/// "Dwell" as a sort key: by what was observed, and after those, by what is estimated.
inline constexpr QLatin1StringView DwellSortKey("dwell");

} // namespace copydesk
