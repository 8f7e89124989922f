#include "core/library/click_logs.h"

#include "core/digest.h"
#include "core/library/database.h"

#include <QRandomGenerator>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QByteArray readerSaltOf(Database &database)
{
    const QString name = u"reader_salt"_s;
    if (database.setting(name).isEmpty()) {
        std::array<quint32, 8> salt{};
        QRandomGenerator::system()->fillRange(salt.data(), salt.size());
        database.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", name,
                     QString::fromLatin1(Blob::of(salt).bytes.toByteArray().toHex()));
    }
    return database.setting(name).toLatin1();
}

} // namespace

LogChange storeImpression(Database &database, const LoggedImpression &impression, qint64 import)
{
    const std::array identity{impression.id, impression.reader, impression.shownAt};
    const auto changes = [&](std::string_view sql) {
        return database.run(sql, digestOf(viewOf(Blob::of(identity).bytes)), import, impression.reader,
                            impression.shownAt, Blob::of(impression.history),
                            Blob::of(impression.historySeconds), Blob::of(impression.shown),
                            Blob::of(impression.clicked), Blob::of(impression.seconds))
               > 0;
    };
    if (changes("INSERT INTO impressions (digest, import, reader, shown_at, history, history_seconds, shown, "
                "clicked, seconds) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"))
        return LogChange::Added;
    return changes(
               "UPDATE impressions SET (history, history_seconds, shown, clicked, seconds) = (?5, ?6, ?7, "
               "?8, ?9) WHERE digest = ?1 AND length(history) + length(shown) < length(?5) + length(?7)")
               ? LogChange::Updated
               : LogChange::Duplicate;
}

ReaderPseudonyms::ReaderPseudonyms(Database &database)
    : m_code(QCryptographicHash::Sha256, readerSaltOf(database))
{
}

qint64 ReaderPseudonyms::of(QByteArrayView id)
{
    m_code.reset();
    m_code.addData(id.data(), id.size());
    return qFromBigEndian<qint64>(m_code.result().constData());
}

ClickLogExtent clickLogExtent(Database &database)
{
    Cursor row = database.query(
        "SELECT count(*), count(DISTINCT reader), min(shown_at), max(shown_at) FROM impressions");
    row.next();
    return {row.integer(0), row.integer(1), QDateTime::fromMSecsSinceEpoch(row.integer(2), Qt::UTC),
            QDateTime::fromMSecsSinceEpoch(row.integer(3), Qt::UTC), isSimulated(database)};
}

bool isSimulated(Database &database)
{
    return !database.setting(u"simulated"_s).isEmpty();
}

void markAsSimulated(Database &database)
{
    database.setSetting(u"simulated"_s, u"yes"_s);
}

std::vector<ActiveReader> mostActiveReaders(Database &database, int count)
{
    return database.collect([](const Cursor &row) { return ActiveReader{row.integer(0), row.integer(1)}; },
                            "SELECT reader, count(*) FROM impressions GROUP BY reader ORDER BY 2 DESC, "
                            "max(shown_at) DESC LIMIT ?",
                            count);
}

} // namespace copydesk
