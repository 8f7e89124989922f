#pragma once

#include "core/importing/import_run.h"

namespace copydesk {

/// Reads a click log in any LogLayout. The file of articles that comes with one is imported as articles.
void importImpressions(ImportRun &run);

} // namespace copydesk
