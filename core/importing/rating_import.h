#pragma once

#include "core/importing/import_run.h"

namespace copydesk {

/// A file of ratings or an assignment from another desk, Label Studio's JSON, or a wide or long table.
void importRatings(ImportRun &run);

} // namespace copydesk
