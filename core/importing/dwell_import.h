#pragma once

#include "core/importing/import_run.h"

namespace copydesk {

/// Imports an analytics export: single visits, heartbeats, histograms, or averages and totals.
void importDwell(ImportRun &run);

} // namespace copydesk
