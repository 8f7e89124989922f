#pragma once

#include "core/formats/table.h"
#include "core/ratings/marks.h"

namespace copydesk {

/// article_id, rater and a column for each measure.
Columns ratingColumns(Need needOfMeasures);

/// Empty is "cannot judge". Throws Error, which names no place, for all else but a whole number from 1 to 5.
Mark markFrom(const QString &cell, const MeasureInfo &measure);

/// A measure that has no column has no mark. Throws as markFrom does.
Marks marksIn(const Table &row);

/// By its key or its name, whatever the case and punctuation.
std::optional<Measure> measureNamed(const QString &name);

} // namespace copydesk
