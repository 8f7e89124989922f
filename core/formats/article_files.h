#pragma once

#include "core/formats/table.h"
#include "core/text/article.h"

namespace copydesk {

/// The whole text of a plain-text or Markdown file. Throws Error.
QString readDocument(const QString &path);

/// id, title, body, teaser, url, section, author and date, under their usual names.
Columns articleColumns();

/// Whether the source holds many articles, rather than being one document.
bool isCollection(const QString &source);

/// Any collection of articles, by articleColumns(). Throws Error.
Table openArticles(const QString &source);

/// A row without an id takes its number.
Article articleFromRow(const Table &row);

} // namespace copydesk
