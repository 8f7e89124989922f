#pragma once

#include "core/library/catalogue.h"
#include "core/report/cell.h"

#include <functional>

namespace copydesk {

/// A column of the library: something that lists show, sort by, filter by and export.
struct Field {
    QString key;
    QString name;
    QString help;
    /// NaN where it is missing. Empty for a field of text.
    std::function<double(const Entry &)> number;
    int decimals = 0;
    /// Where there is a number too, this is how it reads.
    std::function<QString(const Entry &)> text;

    Cell cellOf(const Entry &entry) const;
    /// As people read it, where a cell is for a spreadsheet.
    QString shownFor(const Entry &entry) const;
};

const std::vector<Field> &fields();

/// Throws Error if there is none.
const Field &fieldWithKey(const QString &key);

/// With fewer visits, an article's q is no training label and heads no ranking.
inline constexpr double FewestVisits = 10;

/// "2027-01-31", in UTC, or nothing for NaN.
QString dayText(double seconds);

} // namespace copydesk
