#pragma once

#include "core/progress.h"
#include "core/report/report.h"

namespace copydesk {

class Database;
struct ScoringSetup;

/// Fits a dwell model to the library's readers, and keeps it as a version. It becomes the active one
/// only if it beats that on stories that neither learned from. Throws Error if there are too few.
Report trainDwell(Database &database, const ScoringSetup &setup, bool readsBodies, const Progress &progress,
                  const CurvePoint &curve);

} // namespace copydesk
