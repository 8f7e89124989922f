#pragma once

#include "core/library/selection.h"
#include "core/report/chart.h"

namespace copydesk {

/// How a field of numbers is spread over the rows, in front of what they would be with no range set.
Chart distributionChart(const Selection &selection, const QString &fieldKey);

// Both show mean quality with its 95% interval, and have no series where there is nothing to compare.

/// Of the largest sections.
Chart qualityBySection(const Selection &selection);
/// By day, week or month, whichever suits the span.
Chart qualityOverTime(const Selection &selection);

} // namespace copydesk
