#pragma once

#include <QtGlobal>

namespace copydesk {

class Database;

/// What the tables "articles" and "earlier_versions" have in common.
inline constexpr const char *VersionColumns = "import, row_digest, text, text_digest, title, words, "
                                              "is_teaser, section, author, published, site, page, url";

/// Takes back the versions that an import made, and the articles that are left with none. One that
/// ratings, dwell or click logs rest on is kept. Returns how many were.
qint64 removeVersionsOf(Database &database, qint64 import);

} // namespace copydesk
