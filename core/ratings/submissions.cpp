#include "core/ratings/submissions.h"

#include "core/digest.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/library/texts.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

Submission submissionAt(const Cursor &row)
{
    return {row.integer(0), row.integer(1), row.text(2), row.integer(3),
            sheetFrom(row.text(4), row.text(5), row.text(6))};
}

/// Two desks that import one table come to the same identities, and so can merge.
qint64 identityOf(const Submission &submission, const Article &article)
{
    const Sheet &sheet = submission.sheet;
    qint64 digest = submission.ratedAt;
    for (const QString &part :
         {article.id, article.title, article.body, submission.rater, sheet.marks.text(), sheet.remarks()})
        digest = digestOf(part, digest);
    return digest;
}

} // namespace

QStringList Sheet::remarkLines() const
{
    QStringList parts;
    if (isSkip())
        parts += u"Skipped: "_s + skipReason;
    for (const Note &note : notes) {
        if (!note.text.isEmpty())
            parts += note.quote.isEmpty() ? note.text : u"“%1”: %2"_s.arg(note.quote, note.text);
    }
    return parts;
}

QString Sheet::remarks() const
{
    return remarkLines().join(u" | ").simplified();
}

QJsonArray toJson(const std::vector<Note> &notes)
{
    QJsonArray array;
    for (const Note &note : notes) {
        if (!note.text.isEmpty())
            array += QJsonObject{{u"quote"_s, note.quote}, {u"text"_s, note.text}};
    }
    return array;
}

std::vector<Note> notesFromJson(const QJsonValue &json)
{
    return listFrom(json, [](const QJsonValue &note) {
        return Note{note[u"quote"].toString(), note[u"text"].toString()};
    });
}

QString notesText(const std::vector<Note> &notes)
{
    return QString::fromUtf8(QJsonDocument(toJson(notes)).toJson(QJsonDocument::Compact));
}

Sheet sheetFrom(const QString &marks, const QString &notes, const QString &skipReason)
{
    return {Marks::fromText(marks).value_or(Marks()),
            notesFromJson(QJsonDocument::fromJson(notes.toUtf8()).array()), skipReason};
}

QString Submission::timeText() const
{
    constexpr qint64 FirstRealTime = 86'400'000;
    return ratedAt < FirstRealTime ? QString()
                                   : QDateTime::fromMSecsSinceEpoch(ratedAt).toString(u"yyyy-MM-dd HH:mm");
}

Arrival addSubmission(Database &database, const Submission &submission, std::optional<qint64> import)
{
    const Sheet &sheet = submission.sheet;
    const qint64 digest = submission.digest != 0
                              ? submission.digest
                              : identityOf(submission, loadText(database, submission.text));
    if (database.run(
            "INSERT INTO ratings (digest, import, article, text, rater, rated_at, marks, skip_reason, notes) "
            "VALUES (?1, ?2, (SELECT article FROM texts WHERE key = ?3), ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT "
            "DO NOTHING",
            digest, import, submission.text, submission.rater, submission.ratedAt, sheet.marks.text(),
            sheet.skipReason, notesText(sheet.notes))
        == 0)
        return Arrival::Known;
    const std::vector<Submission> history = historyOf(database, submission.text, submission.rater);
    if (history.size() == 1)
        return Arrival::First;
    return history.front().digest == digest ? Arrival::Correction : Arrival::Outdated;
}

std::vector<Submission> historyOf(Database &database, qint64 text, const QString &rater)
{
    return database.collect(submissionAt,
                            "SELECT digest, text, rater, rated_at, marks, notes, skip_reason FROM ratings "
                            "WHERE article = (SELECT article FROM texts WHERE key = ?) AND rater = ? "
                            "ORDER BY rated_at DESC, digest DESC",
                            text, rater);
}

std::vector<ListedSubmission> allSubmissions(Database &database, const QString &rater)
{
    return database.collect(
        [](const Cursor &row) {
            return ListedSubmission{submissionAt(row), row.text(7), row.text(8), row.integer(9) != 0};
        },
        "SELECT digest, ratings.text, rater, rated_at, marks, notes, skip_reason, id, title, "
        "digest IN (SELECT digest FROM latest_ratings) FROM ratings JOIN articles ON articles.key = article "
        "WHERE ?1 IN ('', rater) ORDER BY rated_at, digest",
        rater);
}

} // namespace copydesk
