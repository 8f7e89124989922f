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
    return jsonText({
        {u"headline_marks"_s, jsonArray(draft.headline.marks, markJson)},
        {u"body_marks"_s, jsonArray(draft.body.marks, markJson)},
        {u"before_headline"_s, draft.layout.beforeHeadline},
        {u"after_headline"_s, draft.layout.afterHeadline},
        {u"line_end"_s, draft.layout.lineEnd},
        {u"first_headline"_s, draft.first.title},
        {u"first_body"_s, draft.first.body},
        {u"dismissed_findings"_s, jsonArray(draft.dismissedFindings)},
        {u"other_headlines"_s, jsonArray(draft.otherHeadlines)},
        {u"lines_aside"_s, jsonArray(draft.linesAside)},
    });
}

} // namespace

Drafts::Drafts(Database &database)
    : m_database(database)
{
}

std::vector<DraftSummary> Drafts::list()
{
    return m_database.collect(
        [](const Cursor &row) {
            return DraftSummary{row.text(0), row.text(1).simplified(),
                                QDateTime::fromMSecsSinceEpoch(row.integer(2))};
        },
        "SELECT id, substr(iif(headline = '', body, headline), 1, 200), saved_at FROM drafts ORDER BY "
        "saved_at DESC");
}

std::optional<Draft> Drafts::load(const QString &id)
{
    Cursor row = m_database.query("SELECT headline, body, details, saved_at FROM drafts WHERE id = ?", id);
    if (!row.next())
        return std::nullopt;
    m_lastSeen[id] = row.integer(3);
    const QJsonObject details = jsonObjectFrom(row.bytes(2));
    return Draft{
        .id = id,
        .headline = {row.text(0), listFrom(details[u"headline_marks"], markFrom)},
        .body = {row.text(1), listFrom(details[u"body_marks"], markFrom)},
        .layout = {details[u"before_headline"].toString(), details[u"after_headline"].toString(),
                   details[u"line_end"].toString()},
        .first = {{}, details[u"first_headline"].toString(), details[u"first_body"].toString()},
        .dismissedFindings = stringsFrom(details[u"dismissed_findings"]),
        .otherHeadlines = stringsFrom(details[u"other_headlines"]),
        .linesAside = stringsFrom(details[u"lines_aside"]),
    };
}

void Drafts::save(const Draft &draft)
{
    qint64 savedAt = 0;
    m_database.transact([&] {
        m_database.run("UPDATE drafts SET id = ? WHERE id = ? AND saved_at <> ?", Draft::blank().id, draft.id,
                       m_lastSeen.value(draft.id));
        // Always later than any other, so that the order of saves survives a clock that is set back.
        savedAt = std::max(QDateTime::currentMSecsSinceEpoch(),
                           m_database.integer("SELECT max(saved_at) + 1 FROM drafts"));
        m_database.run("REPLACE INTO drafts (id, saved_at, headline, body, details) VALUES (?, ?, ?, ?, ?)",
                       draft.id, savedAt, draft.headline.text, draft.body.text, detailsOf(draft));
    });
    m_lastSeen[draft.id] = savedAt;
}

void Drafts::remove(const QString &id)
{
    m_database.run("DELETE FROM drafts WHERE id = ? AND saved_at = ?", id, m_lastSeen.value(id));
}

} // namespace copydesk
