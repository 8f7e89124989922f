#pragma once

#include "core/formats/table.h"
#include "core/progress.h"
#include "core/text/article.h"

namespace copydesk {

/// id, title, body, teaser, url, section, author and date, under their usual names.
Columns articleColumns();

/// Whether the source holds many articles, rather than being one document.
bool isCollection(const QString &source);

/// A table, a folder, a feed, a document or a web address, by articleColumns(). Throws Error.
Table openArticles(const QString &source, const Progress &progress = {});

/// A row without an id takes its number. HTML in its body is read as text.
Article articleFromRow(const Table &row);

} // namespace copydesk
