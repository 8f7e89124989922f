#include "core/ratings/team_file.h"

#include "core/digest.h"
#include "core/error.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/library/texts.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr int TeamFileVersion = 1;
constexpr QByteArrayView TeamFileKey = "\"copydesk_team_file\"";

TeamFile::Item frozenItem(Database &database, qint64 text)
{
    return {loadText(database, text),
            database
                .strings("SELECT section FROM articles WHERE key = (SELECT article FROM texts WHERE key = ?)",
                         text)
                .value(0)};
}

QJsonObject submissionJson(const Submission &submission)
{
    return {{u"id"_s, digestText(submission.digest)},    {u"rater"_s, submission.rater},
            {u"rated_at"_s, submission.ratedAt},         {u"marks"_s, submission.sheet.marks.text()},
            {u"skipped"_s, submission.sheet.skipReason}, {u"notes"_s, toJson(submission.sheet.notes)}};
}

Submission submissionFromJson(const QJsonValue &json)
{
    return {static_cast<qint64>(json[u"id"].toString().toULongLong(nullptr, 16)),
            0,
            json[u"rater"].toString(),
            json[u"rated_at"].toInteger(),
            {Marks::fromText(json[u"marks"].toString()).value_or(Marks()), notesFromJson(json[u"notes"]),
             json[u"skipped"].toString()}};
}

QJsonObject teamItemJson(const TeamFile::Item &item)
{
    return {{u"id"_s, item.article.id},
            {u"title"_s, item.article.title},
            {u"body"_s, item.article.body},
            {u"section"_s, item.section},
            {u"ratings"_s, jsonArray(item.submissions, submissionJson)}};
}

TeamFile::Item teamItemFromJson(const QJsonValue &json)
{
    return {{json[u"id"].toString(), json[u"title"].toString(), json[u"body"].toString()},
            json[u"section"].toString(),
            listFrom(json[u"ratings"], submissionFromJson)};
}

/// Of the values and not the bytes, so that a mail program may change the line ends.
QString teamChecksumOf(const TeamFile &file)
{
    qint64 sum = 0;
    const auto add = [&sum](std::initializer_list<QString> parts) {
        for (const QString &part : parts)
            sum = digestOf(part, sum);
    };
    add({file.assignee, jsonText(file.protocol.json())});
    for (const TeamFile::Item &item : file.items) {
        add({item.article.id, item.article.title, item.article.body, item.section});
        for (const Submission &submission : item.submissions)
            add({digestText(submission.digest), submission.rater, QString::number(submission.ratedAt),
                 submission.sheet.marks.text(), submission.sheet.remarks()});
    }
    return digestText(sum);
}

} // namespace

TeamFile TeamFile::assignmentFor(Database &database, const QString &rater)
{
    TeamFile file{rater, RatingProtocol::of(database)};
    for (const qint64 text :
         database.keys("SELECT text FROM open_assignments WHERE rater = ? ORDER BY key", rater))
        file.items.push_back(frozenItem(database, text));
    return file;
}

TeamFile TeamFile::ratingsOf(Database &database, const QString &rater)
{
    TeamFile file;
    QHash<qint64, std::size_t> positions;
    for (const Submission &submission : allSubmissions(database, rater)) {
        if (!positions.contains(submission.text)) {
            positions[submission.text] = file.items.size();
            file.items.push_back(frozenItem(database, submission.text));
        }
        file.items[positions[submission.text]].submissions.push_back(submission);
    }
    return file;
}

QByteArray TeamFile::bytes() const
{
    const QJsonObject json{{u"assignee"_s, assignee},
                           {u"checksum"_s, teamChecksumOf(*this)},
                           {u"items"_s, jsonArray(items, teamItemJson)},
                           {u"protocol"_s, protocol.json()}};
    // The version comes first, so that even the start of a file says what it is.
    return '{' + TeamFileKey.toByteArray() + ':' + QByteArray::number(TeamFileVersion) + ','
           + jsonLine(json).sliced(1);
}

TeamFile TeamFile::parse(const QByteArray &bytes, const QString &name)
{
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    if (json[u"copydesk_team_file"].toInt() > TeamFileVersion)
        throw Error(u"%1 was made by a newer Copydesk. Update this one to read it."_s.arg(name));
    TeamFile file{json[u"assignee"].toString(), RatingProtocol::fromJson(json[u"protocol"].toObject()),
                  listFrom(json[u"items"], teamItemFromJson)};
    if (json[u"checksum"].toString() != teamChecksumOf(file))
        throw Error(
            u"%1 is cut short or has been altered, so nothing was taken from it. Copy it again, or ask for a new one."_s
                .arg(name));
    return file;
}

bool hasTeamFileSuffix(const QString &path)
{
    return path.endsWith(TeamFile::AssignmentSuffix, Qt::CaseInsensitive)
           || path.endsWith(TeamFile::RatingsSuffix, Qt::CaseInsensitive);
}

bool isTeamFile(const QString &path)
{
    constexpr int Opening = 64;
    QFile file(path);
    return hasTeamFileSuffix(path)
           || (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
               && file.peek(Opening).contains(TeamFileKey));
}

} // namespace copydesk
