#include "core/importing/article_store.h"

#include "core/digest.h"
#include "core/importing/article_versions.h"
#include "core/text/page_address.h"
#include "core/text/words.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

struct KnownArticle {
    qint64 key = 0;
    bool hasOwnId = false;
    qint64 textDigest = 0;
};

template <typename... Values>
KnownArticle articleWhere(Database &database, std::string_view condition, const Values &...values)
{
    Cursor row = database.query(
        std::string("SELECT key, has_own_id, text_digest FROM articles WHERE ").append(condition), values...);
    return row.next() ? KnownArticle{row.integer(0), row.integer(1) != 0, row.integer(2)} : KnownArticle{};
}

KnownArticle articleOnPage(Database &database, const QString &site, const QString &page)
{
    return page.isEmpty() ? KnownArticle{}
                          : articleWhere(database,
                                         "page = ?1 AND page <> '' AND (site = ?2 OR site = '' OR ?2 = '') "
                                         "ORDER BY site = ?2 DESC, key LIMIT 1",
                                         page, site);
}

/// Two ids are two articles, unless they have both one address and one text.
qint64 findArticle(Database &database, const PreparedArticle &prepared)
{
    const QString &id = prepared.article.id;
    if (const qint64 key = id.isEmpty() ? 0 : articleWhere(database, "id = ?", id).key; key != 0)
        return key;
    const KnownArticle onPage = articleOnPage(database, prepared.site, prepared.page);
    if (onPage.key != 0 && (id.isEmpty() || !onPage.hasOwnId || onPage.textDigest == prepared.textDigest))
        return onPage.key;
    // A headline alone, such as "Letters", does not make two pages one.
    if (prepared.words == 0 && !(id.isEmpty() && prepared.page.isEmpty()))
        return 0;
    return articleWhere(database,
                        "text_digest = ? AND (? OR NOT has_own_id) AND (? OR page = '') ORDER BY row_digest "
                        "= ? DESC LIMIT 1",
                        prepared.textDigest, id.isEmpty(), prepared.page.isEmpty(), prepared.rowDigest)
        .key;
}

qint64 addText(Database &database, qint64 article, const PreparedArticle &prepared)
{
    return database.insert("INSERT INTO texts (article, is_teaser, title, body) VALUES (?, ?, ?, ?)", article,
                           prepared.article.isTeaser, prepared.article.title, viewOf(prepared.body));
}

IncomingArticle storedVersionOf(Database &database, qint64 key)
{
    Cursor row =
        database.query("SELECT id, texts.title, body, texts.is_teaser, url, section, author, published "
                       "FROM articles JOIN texts ON texts.key = text WHERE articles.key = ?",
                       key);
    row.next();
    return {row.text(0), row.text(1), row.text(2), row.integer(3) != 0,
            row.text(4), row.text(5), row.text(6), row.optionalInteger(7)};
}

PreparedArticle merged(IncomingArticle article, const PreparedArticle &prepared)
{
    const IncomingArticle &incoming = prepared.article;
    for (const auto field : {&IncomingArticle::title, &IncomingArticle::section, &IncomingArticle::author}) {
        if (!(incoming.*field).isEmpty())
            article.*field = incoming.*field;
    }
    if (!prepared.page.isEmpty() && PageAddress::of(article.url).page != prepared.page)
        article.url = incoming.url;
    // A day alone, as exports give it, does not erase the time.
    constexpr qint64 Day = 86'400'000;
    if (incoming.published && !(article.published && incoming.published == *article.published / Day * Day))
        article.published = incoming.published;
    if (prepared.words > 0 && (!incoming.isTeaser || article.isTeaser || article.body.isEmpty())) {
        article.body = QString::fromUtf8(prepared.body);
        article.isTeaser = incoming.isTeaser;
    }
    return PreparedArticle::of(std::move(article));
}

StoredArticle updateArticle(Database &database, qint64 key, const PreparedArticle &prepared, qint64 import)
{
    if (const qint64 text = database.integer("SELECT text FROM articles WHERE key = ? AND row_digest = ?",
                                             key, prepared.rowDigest);
        text != 0)
        return {StoredArticle::Change::Duplicate, key, text};

    const auto rememberRow = [&](std::optional<qint64> digest) {
        database.run("REPLACE INTO known_rows (digest, import, text) SELECT coalesce(?, row_digest), import, "
                     "text FROM articles WHERE key = ?",
                     digest, key);
    };
    // Ratings and dwell will name the article by its own id, once it has one.
    if (!prepared.article.id.isEmpty())
        database.run("UPDATE articles SET id = ?, has_own_id = 1 WHERE key = ? AND NOT has_own_id",
                     prepared.article.id, key);
    const IncomingArticle stored = storedVersionOf(database, key);
    const PreparedArticle version = merged(stored, prepared);
    qint64 text =
        database.integer("SELECT text FROM articles WHERE key = ?1 AND text_digest = ?2 UNION ALL "
                         "SELECT text FROM earlier_versions WHERE article = ?1 AND text_digest = ?2",
                         key, version.textDigest);
    if (version.rowDigest == PreparedArticle::of(stored).rowDigest) {
        rememberRow(prepared.rowDigest);
        return {StoredArticle::Change::Duplicate, key, text};
    }

    rememberRow(std::nullopt);
    if (text == 0)
        text = addText(database, key, version);
    const IncomingArticle &article = version.article;
    database.run(std::string("INSERT INTO earlier_versions (article, ") + VersionColumns + ") SELECT key, "
                     + VersionColumns + " FROM articles WHERE key = ?",
                 key);
    database.run("UPDATE articles SET is_reviewed = 0 WHERE key = ? AND text <> ?", key, text);
    database.run(std::string("UPDATE articles SET (") + VersionColumns
                     + ") = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE key = ?",
                 import, prepared.rowDigest, text, version.textDigest, article.title, version.words,
                 article.isTeaser, article.section, article.author, article.published, version.site,
                 version.page, article.url, key);
    rememberRow(std::nullopt);
    return {StoredArticle::Change::Updated, key, text};
}

} // namespace

PreparedArticle PreparedArticle::of(IncomingArticle incoming)
{
    QString body = std::exchange(incoming.body, {}).trimmed();
    if (body.contains(u'\r'))
        body.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    auto [site, page] = PageAddress::of(incoming.url);
    PreparedArticle prepared{std::move(incoming), body.toUtf8(), countWords(body), std::move(site),
                             std::move(page)};
    prepared.body.squeeze(); // It has room for three bytes to each character.
    const IncomingArticle &article = prepared.article;
    prepared.textDigest = digestOf(viewOf(prepared.body), digestOf(article.title, article.isTeaser ? 1 : 0));
    prepared.rowDigest = prepared.textDigest ^ article.published.value_or(0);
    for (const QString &field : {article.id, prepared.site, prepared.page, article.section, article.author})
        prepared.rowDigest = digestOf(field, prepared.rowDigest);
    return prepared;
}

QString PreparedArticle::libraryId() const
{
    if (!article.id.isEmpty())
        return article.id;
    return page.isEmpty() ? digestText(textDigest) : site + page;
}

StoredArticle addArticles(Database &database, std::span<const PreparedArticle> rows, qint64 import)
{
    const auto nextKeyOf = [&](std::string_view table) {
        return database.integer("SELECT seq FROM sqlite_sequence WHERE name = ?", table) + 1;
    };
    const StoredArticle first{StoredArticle::Change::Added, nextKeyOf("articles"), nextKeyOf("texts")};
    database.insertAll("texts (article, is_teaser, title, body)", rows.size(), [&](std::size_t row) {
        const PreparedArticle &prepared = rows[row];
        return std::tuple(first.article + static_cast<qint64>(row), prepared.article.isTeaser,
                          prepared.article.title, viewOf(prepared.body));
    });
    static const std::string into = std::string("articles (id, has_own_id, ") + VersionColumns + ")";
    database.insertAll(into, rows.size(), [&](std::size_t row) {
        const PreparedArticle &prepared = rows[row];
        const IncomingArticle &article = prepared.article;
        return std::tuple(prepared.libraryId(), !article.id.isEmpty(), import, prepared.rowDigest,
                          first.text + static_cast<qint64>(row), prepared.textDigest, article.title,
                          prepared.words, article.isTeaser, article.section, article.author,
                          article.published, prepared.site, prepared.page, article.url);
    });
    return first;
}

StoredArticle storeArticle(Database &database, const PreparedArticle &prepared, qint64 import)
{
    if (Cursor known = database.query(
            "SELECT article, text FROM known_rows JOIN texts ON texts.key = text WHERE digest = ?",
            prepared.rowDigest);
        known.next())
        return {StoredArticle::Change::Duplicate, known.integer(0), known.integer(1)};
    if (const qint64 key = findArticle(database, prepared); key != 0)
        return updateArticle(database, key, prepared, import);
    if (const qint64 namesake =
            prepared.article.id.isEmpty() ? articleWhere(database, "id = ?", prepared.libraryId()).key : 0;
        namesake != 0)
        return {StoredArticle::Change::Duplicate, namesake,
                database.integer("SELECT text FROM articles WHERE key = ?", namesake)};
    return addArticles(database, {&prepared, 1}, import);
}

qint64 articleWithId(Database &database, const QString &id)
{
    const qint64 key = articleWhere(database, "id = ?", id).key;
    return key == 0 && id.endsWith(u".0") ? articleWhere(database, "id = ?", id.chopped(2)).key : key;
}

qint64 articleAt(Database &database, const QString &url)
{
    const auto [site, page] = PageAddress::of(url);
    return articleOnPage(database, site, page).key;
}

} // namespace copydesk
