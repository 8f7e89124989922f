#include "core/library/drafts.h"

#include "core/json.h"
#include "core/library/database.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QJsonObject markJson(const TextMark &mark)
{
    return {{u"start"_s, mark.span.start},
            {u"end"_s, mark.span.end},
            {u"link"_s, mark.link},
            {u"bold"_s, mark.bold},
            {u"italic"_s, mark.italic}};
}

TextMark markFrom(const QJsonValue &json)
{
    return {{json[u"start"].toInt(), json[u"end"].toInt()},
            json[u"link"].toString(),
            json[u"bold"].toBool(),
            json[u"italic"].toBool()};
}

QString detailsOf(const Draft &draft)
{
    return QString::fromUtf8(jsonLine({
        {u"headline_marks"_s, jsonArray(draft.headline.marks, markJson)},
        {u"body_marks"_s, jsonArray(draft.body.marks, markJson)},
        {u"before_headline"_s, draft.layout.beforeHeadline},
        {u"after_headline"_s, draft.layout.afterHeadline},
        {u"line_end"_s, draft.layout.lineEnd},
        {u"first_headline"_s, draft.first.title},
        {u"first_body"_s, draft.first.body},
        {u"dismissed_findings"_s, jsonArray(draft.dismissedFindings)},
        {u"other_headlines"_s, jsonArray(draft.otherHeadlines)},
    }));
}

} // namespace

Drafts::Drafts(Database &database)
    : m_database(database)
{
}

std::vector<DraftSummary> Drafts::list()
{
    QSqlQuery rows =
        m_database.run(u"SELECT id, substr(iif(headline = '', body, headline), 1, 200), saved_at "
                       "FROM drafts ORDER BY saved_at DESC"_s);
    std::vector<DraftSummary> drafts;
    while (rows.next())
        drafts.push_back({rows.value(0).toString(), rows.value(1).toString().simplified(),
                          QDateTime::fromMSecsSinceEpoch(rows.value(2).toLongLong())});
    return drafts;
}

std::optional<Draft> Drafts::load(const QString &id)
{
    QSqlQuery row =
        m_database.run(u"SELECT headline, body, details, saved_at FROM drafts WHERE id = ?"_s, {id});
    if (!row.next())
        return std::nullopt;
    m_lastSeen[id] = row.value(3).toLongLong();
    const auto details = QJsonDocument::fromJson(row.value(2).toByteArray());
    return Draft{
        .id = id,
        .headline = {row.value(0).toString(), listFrom(details[u"headline_marks"], markFrom)},
        .body = {row.value(1).toString(), listFrom(details[u"body_marks"], markFrom)},
        .layout = {details[u"before_headline"].toString(), details[u"after_headline"].toString(),
                   details[u"line_end"].toString()},
        .first = {{}, details[u"first_headline"].toString(), details[u"first_body"].toString()},
        .dismissedFindings = stringsFrom(details[u"dismissed_findings"]),
        .otherHeadlines = stringsFrom(details[u"other_headlines"]),
    };
}

void Drafts::save(const Draft &draft)
{
    qint64 savedAt = 0;
    m_database.transact([&] {
        m_database.run(u"UPDATE drafts SET id = ? WHERE id = ? AND saved_at <> ?"_s,
                       {Draft::blank().id, draft.id, m_lastSeen.value(draft.id)});
        // Always later than any other, so that the order of saves survives a clock that is set back.
        savedAt = std::max(QDateTime::currentMSecsSinceEpoch(),
                           m_database.valueOf(u"SELECT max(saved_at) + 1 FROM drafts"_s).toLongLong());
        m_database.run(
            u"REPLACE INTO drafts (id, saved_at, headline, body, details) VALUES (?, ?, ?, ?, ?)"_s,
            {draft.id, savedAt, draft.headline.text, draft.body.text, detailsOf(draft)});
    });
    m_lastSeen[draft.id] = savedAt;
}

void Drafts::remove(const QString &id)
{
    m_database.run(u"DELETE FROM drafts WHERE id = ? AND saved_at = ?"_s, {id, m_lastSeen.value(id)});
}

} // namespace copydesk
