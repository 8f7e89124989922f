#pragma once

#include "core/library/selection.h"

namespace copydesk {

/// The view without its search, filters and ranges.
View unfiltered(const View &view);

/// "12 of 480 articles · Quality 1.0 to 2.5 · 3 reviewed"
QString extentOf(const Selection &selection, bool isSearchBehind);

/// Why a selection has no rows, and what to do.
QString emptinessOf(const Selection &selection);

} // namespace copydesk
