#include "core/library/texts.h"

#include "core/error.h"
#include "core/library/database.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr auto SearchableSetting = "searchable_until"_L1;

qint64 searchableUntil(Database &database)
{
    return database.setting(SearchableSetting).toLongLong();
}

/// Each is quoted, so nothing that the user types is read as FTS5's syntax.
struct SearchTerms {
    QStringList wanted;
    QStringList unwanted;
};

SearchTerms searchTermsIn(const QString &words)
{
    constexpr int ShortestPrefix = 4; // A shorter one stands for so many words that searching slows.
    static const QRegularExpression term(
        uR"re((?<minus>-?)(?:["“”](?<phrase>[^"“”]*)["“”]?|(?<word>[^\s"“”]+)))re"_s);
    SearchTerms terms;
    for (const auto &match : term.globalMatch(words)) {
        const QString text =
            QString(match.captured(u"phrase") + match.captured(u"word")).replace(QChar::Null, u' ');
        if (std::ranges::none_of(text, [](QChar character) { return character.isLetterOrNumber(); }))
            continue;
        const bool isUnfinished = match.capturedEnd(u"word") == words.size() && text.size() >= ShortestPrefix;
        if (match.capturedLength(u"minus") > 0)
            terms.unwanted += u"\"%1\""_s.arg(text);
        else
            terms.wanted += u"\"%1\"%2"_s.arg(text, isUnfinished ? u"*"_s : QString());
    }
    return terms;
}

} // namespace

Article loadText(Database &database, qint64 text)
{
    Cursor row = database.query(
        "SELECT id, texts.title, body FROM texts JOIN articles ON articles.key = article WHERE texts.key = ?",
        text);
    if (!row.next())
        throw Error(u"That article is no longer in the library."_s);
    return {row.text(0), row.text(1), row.text(2)};
}

std::vector<TextVersion> textVersionsOf(Database &database, qint64 article)
{
    return database.collect(
        [](const Cursor &row) {
            return TextVersion{row.integer(0),
                               row.isNull(1) ? QDateTime() : QDateTime::fromMSecsSinceEpoch(row.integer(1)),
                               static_cast<int>(row.integer(2))};
        },
        "SELECT text, min(started_at), words FROM (SELECT text, import, words FROM articles WHERE key = ?1 "
        "UNION SELECT text, import, words FROM earlier_versions WHERE article = ?1) "
        "LEFT JOIN imports ON imports.key = import GROUP BY text ORDER BY text DESC",
        article);
}

void updateSearchIndex(Database &database, const Progress &progress)
{
    constexpr int Batch = 500;
    const qint64 first = searchableUntil(database);
    while (isSearchIndexBehind(database)) {
        qint64 until = 0;
        database.transact([&] {
            const qint64 from = searchableUntil(database);
            until = std::max(
                from, database.integer(
                          "SELECT max(key) FROM (SELECT key FROM texts WHERE key > ? ORDER BY key LIMIT ?)",
                          from, Batch));
            database.run("INSERT INTO search (rowid, title, body) SELECT key, title, body FROM texts WHERE "
                         "key > ? AND key <= ?",
                         from, until);
            database.setSetting(SearchableSetting, QString::number(until));
        });
        progress(u"Indexing for search"_s, until - first,
                 database.integer("SELECT max(key) FROM texts") - first);
    }
}

bool isSearchIndexBehind(Database &database)
{
    return searchableUntil(database) < database.integer("SELECT max(key) FROM texts");
}

std::vector<qint64> searchTexts(Database &database, const QString &words)
{
    const auto [wanted, unwanted] = searchTermsIn(words);
    const auto matching = [&](const QString &expression) {
        return database.keys("SELECT rowid FROM search WHERE search MATCH ? ORDER BY rowid", expression);
    };
    std::vector<qint64> texts = wanted.isEmpty() ? database.keys("SELECT text FROM articles ORDER BY text")
                                                 : matching(wanted.join(u" AND "));
    if (!unwanted.isEmpty())
        std::erase_if(texts, [others = matching(unwanted.join(u" OR "))](qint64 text) {
            return std::ranges::binary_search(others, text);
        });
    return texts;
}

void deleteText(Database &database, qint64 text)
{
    if (text <= searchableUntil(database))
        database.run("INSERT INTO search (search, rowid, title, body) SELECT 'delete', key, title, body FROM "
                     "texts WHERE key = ?",
                     text);
    database.run("DELETE FROM texts WHERE key = ?", text);
}

} // namespace copydesk
