#include "core/importing/article_versions.h"

#include "core/library/database.h"
#include "core/library/texts.h"

#include <unordered_set>

namespace copydesk {
namespace {

std::unordered_set<qint64> articlesInUse(Database &database)
{
    const auto keys = database.keys("SELECT article FROM dwell UNION SELECT article FROM earlier_reads UNION "
                                    "SELECT article FROM texts WHERE key IN "
                                    "(SELECT text FROM ratings UNION SELECT text FROM unfinished_ratings "
                                    "UNION SELECT text FROM assignments "
                                    "UNION SELECT text FROM adjudications)");
    std::unordered_set<qint64> articles(keys.begin(), keys.end());
    for (Cursor row = database.query("SELECT history, shown FROM impressions"); row.next();) {
        for (const int column : {0, 1})
            std::ranges::copy(row.numbers<qint32>(column), std::inserter(articles, articles.end()));
    }
    return articles;
}

/// Returns whether the article had to be kept as it is.
bool takeBack(Database &database, qint64 article, qint64 import, bool isInUse)
{
    database.run("DELETE FROM earlier_versions WHERE article = ? AND import = ?", article, import);
    const qint64 earlier =
        database.integer("SELECT max(key) FROM earlier_versions WHERE article = ?", article);
    const bool isLatest = database.integer("SELECT import FROM articles WHERE key = ?", article) == import;
    if (isLatest && earlier != 0) {
        database.run(std::string("UPDATE articles SET (") + VersionColumns + ") = (SELECT " + VersionColumns
                         + " FROM earlier_versions WHERE key = ?) WHERE key = ?",
                     earlier, article);
        database.run("DELETE FROM earlier_versions WHERE key = ?", earlier);
    } else if (isLatest) {
        database.run(isInUse ? "UPDATE articles SET import = NULL WHERE key = ?"
                             : "DELETE FROM articles WHERE key = ?",
                     article);
    }
    if (!isInUse) {
        for (const qint64 text : database.keys(
                 "SELECT key FROM texts WHERE article = ?1 EXCEPT SELECT text FROM articles WHERE key = ?1 "
                 "EXCEPT SELECT text FROM earlier_versions WHERE article = ?1",
                 article))
            deleteText(database, text);
    }
    return isLatest && earlier == 0 && isInUse;
}

} // namespace

qint64 removeVersionsOf(Database &database, qint64 import)
{
    constexpr std::size_t Batch = 1000;
    const std::vector<qint64> articles =
        database.keys("SELECT key FROM articles WHERE import = ?1 UNION SELECT article FROM earlier_versions "
                      "WHERE import = ?1",
                      import);
    if (articles.empty())
        return 0;
    database.run("DELETE FROM known_rows WHERE import = ?", import);
    const auto inUse = articlesInUse(database);
    qint64 kept = 0;
    for (std::size_t start = 0; start < articles.size(); start += Batch) {
        database.transact([&] {
            for (const qint64 article :
                 std::span(articles).subspan(start, std::min(Batch, articles.size() - start)))
                kept += takeBack(database, article, import, inUse.contains(article)) ? 1 : 0;
        });
    }
    return kept;
}

} // namespace copydesk
