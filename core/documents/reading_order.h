#pragma once

#include "core/documents/page_layout.h"

namespace copydesk {

/// The pieces of lines on one page as whole lines, down each column in turn. Poppler's own order jumps
/// between columns when the lines are widely spaced, as they are in drafts.
std::vector<PrintedLine> inReadingOrder(std::vector<PrintedLine> pieces);

} // namespace copydesk
