#pragma once

#include "core/progress.h"
#include "core/report/report.h"

namespace copydesk {

class Database;
struct RatedText;

/// The editorial-quality paper's tables, on a library's own ratings. The same ratings always give the
/// same report. Throws Error.
Report studyRatings(Database &database, const std::vector<RatedText> &rated, const Progress &progress);

} // namespace copydesk
