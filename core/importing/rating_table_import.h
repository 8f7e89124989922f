#pragma once

#include "core/importing/import_run.h"

namespace copydesk {

/// A row for each rating, with a column for each measure, or a row for each mark.
void importRatingTable(ImportRun &run);

} // namespace copydesk
