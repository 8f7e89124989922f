#include "core/library/database.h"

#include "core/error.h"
#include "core/files.h"
#include "core/library/library_file.h"
#include "core/library/library_hold.h"
#include "core/library/schema.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QThread>
#include <sqlite3.h>

#include <cerrno>
#include <cstdio>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

class NoRoom : public Error
{
public:
    using Error::Error;
};

QString fileNameOf(sqlite3 *connection)
{
    return QFile::decodeName(sqlite3_db_filename(connection, "main"));
}

int closeConnection(sqlite3 *connection)
{
    leaveHold(fileNameOf(connection));
    return sqlite3_close_v2(connection);
}

/// SQLite's own handler backs off, and would then miss the gaps between a job's batches.
int waitForLock(void *connection, int attempts)
{
    constexpr int MostMilliseconds = 30'000;
    waitVisibly(fileNameOf(static_cast<sqlite3 *>(connection)));
    return attempts < MostMilliseconds ? 1 : 0;
}

/// A full disk, a quota or a limit on a file's size.
bool lacksRoom(sqlite3 *connection)
{
    const int code = sqlite3_errcode(connection);
    const int reason = code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(connection) : 0;
    // SQLite keeps no reason for a write that fails as it commits.
    return code == SQLITE_FULL || sqlite3_extended_errcode(connection) == SQLITE_IOERR_WRITE
           || reason == ENOSPC || reason == EDQUOT || reason == EFBIG;
}

/// With a place for the library's path.
QString failureTextOf(sqlite3 *connection)
{
    switch (sqlite3_errcode(connection)) {
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return u"Copydesk may not open %1, or the files beside it. Check their permissions and the folder's."_s;
    case SQLITE_BUSY:
        return u"Another program is writing to the library %1. Try again when it has finished."_s;
    case SQLITE_CORRUPT:
        return u"The library %1 is damaged. Open a backup of it, or start a new one."_s;
    case SQLITE_NOTADB:
        return u"%1 is not a library, or is badly damaged. Open another file, or a backup."_s;
    case SQLITE_IOERR:
        return u"The disk that holds the library %1 is failing, or has been removed. Check it, and try again."_s;
    default:
        return u"Cannot use the library %1: "_s + QString::fromUtf8(sqlite3_errmsg(connection)) + u'.';
    }
}

} // namespace

Database::Database(const QString &path)
    : m_path(QFileInfo(path).absoluteFilePath())
    , m_connection(nullptr, closeConnection)
{
    // Counting memory would put every allocation behind one lock.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    prepareLibraryPath(m_path);
    open();
}

Database::~Database()
{
    hasMoved();
}

Database::Connection Database::connectionTo(const QByteArray &uri)
{
    sqlite3 *connection = nullptr;
    sqlite3_open_v2(uri.constData(), &connection,
                    SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX,
                    nullptr);
    sqlite3_busy_handler(connection, waitForLock, connection);
    joinHold(fileNameOf(connection));
    return {connection, closeConnection};
}

void Database::open()
{
    if (isWriteProtected(m_path)) {
        openReadOnly(u"The library %1 is read-only, so nothing can be saved in it. Make the file and its "
                     "folder writable, or work on a copy."_s.arg(m_path));
        return;
    }
    try {
        openForWriting();
    } catch (const NoRoom &failure) {
        if (QFileInfo(m_path).size() == 0)
            throw;
        openReadOnly(messageOf(failure));
    }
}

void Database::connect(const QByteArray &uri)
{
    m_idle.clear();
    m_whyReadOnly.clear();
    m_connection.reset();
    m_connection = connectionTo(uri);
    if (sqlite3_errcode(m_connection.get()) != SQLITE_OK)
        fail();
    m_sinceSeenInPlace.start();
    refuseUnknownFormat(*this);
    runScript("PRAGMA foreign_keys = ON; PRAGMA cache_size = -32000");
}

void Database::openForWriting()
{
    connect(uriForWriting(m_path));
    // Pages that hold several articles each halve the writes of an import. It affects only a new file.
    runScript("PRAGMA page_size = 32768; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 64000000");
    // Where two programs create one library, SQLite fails one of them here rather than let it wait.
    for (int attempts = 0;;) {
        const int outcome = sqlite3_exec(m_connection.get(), "PRAGMA journal_mode = WAL", {}, {}, {});
        if (outcome == SQLITE_OK)
            break;
        if (constexpr int MostAttempts = 1000; outcome != SQLITE_BUSY || ++attempts == MostAttempts)
            fail();
        QThread::msleep(1);
    }
    migrate(*this);
    lockHold(fileNameOf(m_connection.get()));
}

void Database::openReadOnly(const QString &reason)
{
    m_fileMark = fileMarkOf(m_path);
    connect(uriForReading(m_path));
    if (needsMigrating(*this)) { // Then it is a temporary copy that is migrated, and read.
        m_idle.clear();
        const Connection original = std::exchange(m_connection, connectionTo(""));
        sqlite3_backup *copying = sqlite3_backup_init(m_connection.get(), "main", original.get(), "main");
        sqlite3_backup_step(copying, -1);
        if (sqlite3_backup_finish(copying) != SQLITE_OK)
            fail();
        migrate(*this);
    }
    m_whyReadOnly = reason;
}

void Database::catchUp()
{
    if (!isReadOnly() || !QFile::exists(m_path)
        || (isWriteProtected(m_path) && fileMarkOf(m_path) == m_fileMark))
        return;
    try {
        open();
    } catch (const Error &failure) {
        m_whyReadOnly = messageOf(failure);
        m_fileMark = 0;
        throw;
    }
}

QString Database::whyUnwritable()
{
    return hasMoved() ? u"The library %1 has been moved, replaced or deleted while it was open, so nothing "
                        u"more can be "
                        "saved in it. Put it back, or open it where it is now."_s.arg(m_path)
                      : m_whyReadOnly;
}

/// SQLite would go on writing to the log, which has stayed behind, and never bring it into the file. So
/// that is done here, unless another library has had the name for long enough to have taken the log over.
bool Database::hasMoved()
{
    constexpr int MomentMilliseconds = 2500;
    int isElsewhere = 0;
    sqlite3_file_control(m_connection.get(), "main", SQLITE_FCNTL_HAS_MOVED, &isElsewhere);
    if (isElsewhere == 0) {
        m_sinceSeenInPlace.start();
        return false;
    }
    if (m_sinceSeenInPlace.isValid()
        && (!QFile::exists(m_path) || m_sinceSeenInPlace.elapsed() < MomentMilliseconds))
        sqlite3_wal_checkpoint_v2(m_connection.get(), "main", SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    m_sinceSeenInPlace.invalidate();
    return true;
}

void Database::runScript(const QByteArray &statements)
{
    if (sqlite3_exec(m_connection.get(), statements.constData(), nullptr, nullptr, nullptr) != SQLITE_OK)
        fail();
}

void Database::transactInTurns(const std::function<bool()> &step)
{
    // Each commit rewrites most of the indices. So turns grow, or the time would grow with the job's square.
    constexpr qint64 FirstTurn = 250;
    constexpr qint64 LongestTurn = 4000;
    constexpr qint64 CutShortBy = 16;
    constexpr qint64 LongestYield = 50;
    const QString name = fileNameOf(m_connection.get());
    QElapsedTimer sinceStart;
    sinceStart.start();
    for (bool hasMore = true; hasMore;) {
        const qint64 turn = std::clamp(sinceStart.elapsed(), FirstTurn, LongestTurn);
        transact([&] {
            const qint64 start = sinceStart.elapsed();
            hasMore = step();
            while (hasMore
                   && sinceStart.elapsed() - start < turn / (isAnotherProgramWaiting(name) ? CutShortBy : 1))
                hasMore = step();
        });
        for (const QDeadlineTimer yield(LongestYield); !yield.hasExpired() && isAnotherProgramWaiting(name);)
            QThread::msleep(1);
    }
}

std::string Database::insertionOf(std::string_view into, std::size_t rows, std::size_t columns)
{
    // OR FAIL spares SQLite a copy of each page, which it would keep to undo this one statement.
    const QByteArray row = "(?" + QByteArray(",?").repeated(static_cast<qsizetype>(columns) - 1) + "),";
    return std::string("INSERT OR FAIL INTO ").append(into).append(" VALUES ")
           + row.repeated(static_cast<qsizetype>(rows)).chopped(1).toStdString();
}

QString Database::setting(const QString &name)
{
    return strings("SELECT value FROM settings WHERE name = ?", name).value(0);
}

void Database::setSetting(const QString &name, const QString &value)
{
    run("REPLACE INTO settings (name, value) VALUES (?, ?)", name, value);
}

qint64 Database::changeMark()
{
    return m_fileMark + integer("PRAGMA data_version") + sqlite3_total_changes64(m_connection.get());
}

void Database::backUpTo(const QString &path)
{
    if ((QFile::exists(path) && QFileInfo(path) == QFileInfo(m_path)) || QFile::exists(logPathOf(path)))
        throw Error(u"%1 is a library that is open. Choose another name for the backup."_s.arg(path));
    const QString unfinished = QFileInfo(path).absoluteFilePath() + u".part"_s;
    createFolder(QFileInfo(path).absolutePath());
    const auto removeUnfinished = [&] {
        QFile::remove(unfinished);
        QFile::remove(unfinished + u"-journal"_s);
    };
    removeUnfinished();
    const auto tidy = qScopeGuard(removeUnfinished);
    // In pages: VACUUM would take a size in bytes for eight times as many.
    runScript("PRAGMA cache_size = 1000");
    // As a script, since it writes nothing to this library and so is not to be refused.
    const QString statement = u"VACUUM INTO "_s + strings("SELECT quote(?)", unfinished).value(0);
    const int outcome = sqlite3_exec(m_connection.get(), statement.toUtf8().constData(), {}, {}, {});
    if (lacksRoom(m_connection.get()))
        throw Error(
            u"There is no room for the backup %1. Free some space, or choose another disk."_s.arg(path));
    if (outcome != SQLITE_OK && outcome != SQLITE_CANTOPEN)
        fail();
    if (outcome != SQLITE_OK
        || std::rename(QFile::encodeName(unfinished).constData(), QFile::encodeName(path).constData()) != 0)
        throw Error(
            u"Cannot write the backup %1. Check the name, and the folder's permissions and free space."_s.arg(
                path));
}

void Database::fail() const
{
    if (lacksRoom(m_connection.get()))
        throw NoRoom(
            u"The disk that holds the library %1 is full. Free some space on it, and try again."_s.arg(
                m_path));
    throw Error(failureTextOf(m_connection.get()).arg(m_path));
}

bool Database::isInTransaction() const
{
    return sqlite3_get_autocommit(m_connection.get()) == 0;
}

void Database::rollBack() noexcept
{
    // It fails, harmlessly, where a full disk has made SQLite roll back by itself.
    sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

qint64 Database::changedRows() const
{
    return sqlite3_changes64(m_connection.get());
}

qint64 Database::lastKey() const
{
    return sqlite3_last_insert_rowid(m_connection.get());
}

QString defaultLibraryPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + u"/copydesk/library.copydesk"_s;
}

bool isLibraryPath(const QString &path)
{
    QFile file(path);
    return path.endsWith(u".copydesk", Qt::CaseInsensitive)
           || (file.open(QIODevice::ReadOnly) && file.peek(16).startsWith("SQLite format 3"));
}

} // namespace copydesk
