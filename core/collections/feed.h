#pragma once

#include "core/collections/article_records.h"

#include <memory>

namespace copydesk {

struct Fetched;

/// Whether bytes open as RSS, Atom or a WordPress export does.
bool isFeed(QByteArrayView bytes);

/// Each item is parsed alone, so that a damaged one costs only itself. Both throw Error if it is no feed.
std::unique_ptr<ArticleRecords> openFeed(const QString &path);
std::unique_ptr<ArticleRecords> openFeed(const Fetched &feed);

} // namespace copydesk
