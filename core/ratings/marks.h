#pragma once

#include "core/measures/measures.h"

namespace copydesk {

/// What a rater has said of one measure: 1 to 5, or one of the two below.
using Mark = int;
inline constexpr Mark NoMark = 0;
inline constexpr Mark CannotJudge = -1;

/// For people to read: the digit, or a dash.
QString signOf(Mark mark);

struct Marks : PerMeasure<Mark> {
    Marks() { fill(NoMark); }

    /// A character for each measure: 1 to 5, "-" for "cannot judge" and "." for none yet.
    QString text() const;
    /// Nothing unless the text is exactly such.
    static std::optional<Marks> fromText(QStringView text);

    /// NaN for all but 1 to 5.
    PerMeasure<double> numbers() const;
    std::optional<Measure> firstMissing() const;
    int given() const;
};

} // namespace copydesk
