#include "core/library/imports.h"

#include "core/error.h"
#include "core/json.h"
#include "core/library/database.h"

#include <QLocale>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace copydesk {

QString keyOf(ImportKind kind)
{
    constexpr std::array Keys{"articles"_L1, "ratings"_L1, "dwell"_L1, "impressions"_L1};
    return Keys.at(static_cast<std::size_t>(kind));
}

std::vector<PastImport> pastImports(Database &database)
{
    return database.collect(
        [](const Cursor &row) {
            return PastImport{row.integer(0), row.text(1), row.text(2),
                              QDateTime::fromMSecsSinceEpoch(row.integer(3)),
                              row.isNull(4) ? u"Not finished. Import the file again to go on, or undo this."_s
                                            : row.text(4)};
        },
        "SELECT key, kind, source, started_at, outcome FROM imports ORDER BY key DESC");
}

QString ImportOutcome::countsText() const
{
    const QLocale english(QLocale::English);
    const QString text = u"%1 added, %2 updated, %3 duplicate, %4 rejected"_s.arg(
        english.toString(added), english.toString(updated), english.toString(duplicate),
        english.toString(rejected));
    return skipped > 0 ? u"%1, %2 skipped"_s.arg(text, english.toString(skipped)) : text;
}

void ImportOutcome::add(const ImportOutcome &other)
{
    key = std::max(key, other.key);
    added += other.added;
    updated += other.updated;
    duplicate += other.duplicate;
    rejected += other.rejected;
    skipped += other.skipped;
    rejections += other.rejections;
    notices += other.notices;
    notices.removeDuplicates();
}

QJsonObject toJson(const ImportOutcome &outcome)
{
    return {{u"import"_s, outcome.key},
            {u"added"_s, outcome.added},
            {u"updated"_s, outcome.updated},
            {u"duplicate"_s, outcome.duplicate},
            {u"rejected"_s, outcome.rejected},
            {u"skipped"_s, outcome.skipped},
            {u"rejections"_s, jsonArray(outcome.rejections)},
            {u"notices"_s, jsonArray(outcome.notices)}};
}

ImportOutcome importOutcomeFromJson(const QJsonObject &json)
{
    return {json[u"import"].toInteger(),      json[u"added"].toInteger(),    json[u"updated"].toInteger(),
            json[u"duplicate"].toInteger(),   json[u"rejected"].toInteger(), json[u"skipped"].toInteger(),
            stringsFrom(json[u"rejections"]), stringsFrom(json[u"notices"])};
}

QJsonObject toJson(const ImportPreview &preview)
{
    const auto columnJson = [](const ImportPreview::Column &column) {
        return QJsonObject{{u"key"_s, column.key}, {u"name"_s, column.name}};
    };
    return {{u"names"_s, jsonArray(preview.names)},
            {u"columns"_s, jsonArray(preview.columns, columnJson)},
            {u"rows"_s, jsonArray(preview.rows, QJsonArray::fromStringList)},
            {u"notices"_s, jsonArray(preview.notices)},
            {u"problem"_s, preview.problem},
            {u"question"_s, preview.question}};
}

ImportPreview importPreviewFromJson(const QJsonObject &json)
{
    const auto columnFrom = [](const QJsonValue &column) {
        return ImportPreview::Column{column[u"key"].toString(), column[u"name"].toString()};
    };
    const auto rows = listFrom(json[u"rows"], stringsFrom);
    return {stringsFrom(json[u"names"]), listFrom(json[u"columns"], columnFrom),
            {rows.begin(), rows.end()},  stringsFrom(json[u"notices"]),
            json[u"problem"].toString(), json[u"question"].toString()};
}

bool Feed::isDue() const
{
    return !checkedAt.isValid()
           || std::abs(checkedAt.secsTo(QDateTime::currentDateTimeUtc())) >= qint64{60} * minutes;
}

std::vector<Feed> watchedFeeds(Database &database)
{
    return database.collect(
        [](const Cursor &row) {
            return Feed{row.text(0), static_cast<int>(row.integer(1)), row.integer(2) != 0,
                        row.integer(3) == 0 ? QDateTime() : QDateTime::fromMSecsSinceEpoch(row.integer(3)),
                        row.text(4)};
        },
        "SELECT url, minutes, fetches_pages, checked_at, outcome FROM feeds ORDER BY url");
}

void watchFeed(Database &database, const Feed &feed)
{
    if (!isWebAddress(feed.url))
        throw Error(u"“%1” is not a web address. A feed's begins with https:// or http://."_s.arg(feed.url));
    database.run("REPLACE INTO feeds (url, minutes, fetches_pages) VALUES (?, ?, ?)", feed.url, feed.minutes,
                 feed.fetchesPages);
}

bool stopWatchingFeed(Database &database, const QString &url)
{
    return database.run("DELETE FROM feeds WHERE url = ?", url) > 0;
}

void recordFeedCheck(Database &database, const QString &url, const QString &outcome)
{
    database.run("UPDATE feeds SET checked_at = ?, outcome = ? WHERE url = ?",
                 QDateTime::currentMSecsSinceEpoch(), outcome, url);
}

bool isWebAddress(const QString &text)
{
    return (text.startsWith(u"https://", Qt::CaseInsensitive)
            || text.startsWith(u"http://", Qt::CaseInsensitive))
           && !QUrl(text).host().isEmpty();
}

} // namespace copydesk
