#pragma once

#include "core/collections/article_records.h"
#include "core/progress.h"

#include <memory>

namespace copydesk {

/// Whether it is a folder, a feed's file or a WordPress export.
bool isFolderOrFeed(const QString &path);

/// The articles of any source but a table: those above, one document, or a web address, which may be a
/// feed's or a page's. Throws Error.
std::unique_ptr<ArticleRecords> openArticleRecords(const QString &source, const Progress &progress = {});

} // namespace copydesk
