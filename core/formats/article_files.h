#pragma once

#include "core/formats/table.h"
#include "core/text/article.h"

namespace copydesk {

/// The whole text of a plain-text or Markdown file. Throws Error.
QString readDocument(const QString &path);

/// The columns id, title and body, under their usual names.
Columns articleColumns();

/// A row without an id takes its number.
Article articleFromRow(const Row &row);

} // namespace copydesk
