#pragma once

#include "core/importing/import_run.h"

namespace copydesk {

void importArticles(ImportRun &run);

/// For a source that the caller has opened.
void importArticlesFrom(ImportRun &run, Table table);

} // namespace copydesk
