#pragma once

#include "core/importing/import_run.h"

namespace copydesk {

void importArticles(ImportRun &run);

} // namespace copydesk
