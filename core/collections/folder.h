#pragma once

#include "core/collections/article_records.h"
#include "core/progress.h"

#include <memory>

namespace copydesk {

/// The documents in a folder and those below it, by name. Each has its path, from the folder's name on, as
/// its id. One that cannot be read is a record with a problem. Throws Error if there are none.
std::unique_ptr<ArticleRecords> openFolder(const QString &path, const Progress &progress);

} // namespace copydesk
