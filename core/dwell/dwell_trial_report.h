#pragma once

#include "core/dwell/dwell_trial.h"
#include "core/report/report.h"

namespace copydesk {

/// The tables and charts, with their figures. It has no summary.
Report reportOf(const DwellTrial &trial, DwellExamples examples);

} // namespace copydesk
