#pragma once

#include "core/library/database.h"

#include <optional>

namespace copydesk {

/// An article on its way into the library. What is empty is not known, and never erases what was.
struct IncomingArticle {
    QString id;
    QString title;
    QString body;
    bool isTeaser = false;
    QString url;
    QString section;
    QString author;
    std::optional<qint64> published; ///< Milliseconds since 1970.
};

/// All that can be worked out without the library, and so on another thread.
struct PreparedArticle {
    IncomingArticle article; ///< Less its body.
    QByteArray body;         ///< UTF-8.
    int words = 0;
    QString site;
    QString page;
    qint64 textDigest = 0;
    qint64 rowDigest = 0;

    static PreparedArticle of(IncomingArticle incoming);

    /// Its own id, or else one that is made from the row alone, so that every desk gives it the same.
    QString libraryId() const;
};

struct StoredArticle {
    enum class Change : std::uint8_t { Added, Updated, Duplicate };

    Change change = Change::Added;
    qint64 article = 0;
    qint64 text = 0; ///< Of the version that the row gave, which for a duplicate may be an earlier one.
};

/// Finds the article by its id, or else its cleaned URL, or else its text. A row that the library has
/// had before is a duplicate, even of an earlier version. Call it within a transaction.
StoredArticle storeArticle(Database &database, const PreparedArticle &prepared, qint64 import);

/// The same, for rows whose ids, pages and texts neither the library nor each other have. Returns the first.
StoredArticle addArticles(Database &database, std::span<const PreparedArticle> rows, qint64 import);

/// The key of the article with that id, or 0. A column of whole numbers with gaps comes out of pandas as 7.0.
qint64 articleWithId(Database &database, const QString &id);
/// The key of the article at that address or path, or 0.
qint64 articleAt(Database &database, const QString &url);

} // namespace copydesk
