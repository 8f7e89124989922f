#include "core/library/database.h"

#include "core/digest.h"
#include "core/error.h"
#include "core/files.h"
#include "core/library/schema.h"

#include <QScopeGuard>
#include <QStandardPaths>
#include <QStorageInfo>
#include <QThread>
#include <sqlite3.h>

#include <cmath>
#include <filesystem>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// SQLite's write-ahead log needs shared memory, which a network share corrupts.
void refuseNetworkShare(const QString &folder)
{
    static const QByteArrayList networkTypes = "nfs nfs4 cifs smb3 smbfs afs ceph davfs fuse.sshfs "
                                               "fuse.gvfsd-fuse fuse.glusterfs fuse.rclone"_ba.split(' ');
    if (networkTypes.contains(QStorageInfo(folder).fileSystemType()))
        throw Error(u"%1 is on a network share, where a library would be damaged. Keep the library on this "
                    "computer, and share assignment files instead."_s.arg(folder));
}

/// SQLite's own handler backs off, and would then miss the gaps between a job's batches.
int waitForLock(void * /*context*/, int attempts)
{
    constexpr int MostMilliseconds = 30'000;
    QThread::msleep(1);
    return attempts < MostMilliseconds ? 1 : 0;
}

QString cureFor(int code)
{
    switch (code) {
    case SQLITE_FULL:
    case SQLITE_IOERR:
        return u" Free some space on its disk, and try again."_s;
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
        return u" Check the permissions of the file and its folder, or work on a copy."_s;
    case SQLITE_BUSY:
        return u" Another program is writing to it: try again when that has finished."_s;
    case SQLITE_CORRUPT:
        return u" Restore it from a backup."_s;
    default:
        return {};
    }
}

} // namespace

Cursor::Cursor(Database &database, std::string_view sql)
    : m_database(database)
{
    if (auto idle = database.m_idle.extract(sql))
        m_statement = idle.mapped().release();
    else if (sqlite3_prepare_v2(database.m_connection.get(), sql.data(), static_cast<int>(sql.size()),
                                &m_statement, nullptr)
             != SQLITE_OK)
        database.fail();
}

Cursor::Cursor(Cursor &&other) noexcept
    : m_database(other.m_database)
    , m_statement(std::exchange(other.m_statement, nullptr))
{
}

Cursor::~Cursor()
{
    if (m_statement == nullptr)
        return;
    sqlite3_reset(m_statement);
    m_database.m_idle.try_emplace(sqlite3_sql(m_statement),
                                  Database::Statement(m_statement, sqlite3_finalize));
}

bool Cursor::next()
{
    const int outcome = sqlite3_step(m_statement);
    if (outcome != SQLITE_ROW && outcome != SQLITE_DONE)
        m_database.fail();
    return outcome == SQLITE_ROW;
}

bool Cursor::isNull(int column) const
{
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL;
}

qint64 Cursor::integer(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

std::optional<qint64> Cursor::optionalInteger(int column) const
{
    return isNull(column) ? std::nullopt : std::optional(integer(column));
}

double Cursor::real(int column) const
{
    return isNull(column) ? NAN : sqlite3_column_double(m_statement, column);
}

QString Cursor::text(int column) const
{
    return QString::fromUtf8(bytes(column));
}

QByteArrayView Cursor::bytes(int column) const
{
    const auto *data = static_cast<const char *>(sqlite3_column_blob(m_statement, column));
    return {data, sqlite3_column_bytes(m_statement, column)};
}

void Cursor::bind(int position, std::nullopt_t /*none*/)
{
    sqlite3_bind_null(m_statement, position);
}

void Cursor::bind(int position, qint64 number)
{
    sqlite3_bind_int64(m_statement, position, number);
}

void Cursor::bind(int position, double number)
{
    sqlite3_bind_double(m_statement, position, number);
}

// With a null pointer, SQLite would bind NULL in place of an empty value.
void Cursor::bind(int position, std::string_view utf8)
{
    if (sqlite3_bind_text64(m_statement, position, utf8.empty() ? "" : utf8.data(), utf8.size(),
                            SQLITE_TRANSIENT, SQLITE_UTF8)
        != SQLITE_OK)
        m_database.fail();
}

void Cursor::bind(int position, Blob blob)
{
    if (sqlite3_bind_blob64(m_statement, position, blob.bytes.isEmpty() ? "" : blob.bytes.data(),
                            blob.bytes.size(), SQLITE_TRANSIENT)
        != SQLITE_OK)
        m_database.fail();
}

void Cursor::bind(int position, const QString &text)
{
    bind(position, viewOf(text.toUtf8()));
}

Database::Database(const QString &path)
    : m_path(QFileInfo(path).absoluteFilePath())
    , m_connection(nullptr, sqlite3_close)
{
    const QString folder = QFileInfo(m_path).absolutePath();
    createFolder(folder);
    refuseNetworkShare(folder);
    // Counting memory would put every allocation behind one lock.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3 *connection = nullptr;
    const int opened =
        sqlite3_open_v2(QFile::encodeName(m_path).constData(), &connection,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    if (opened != SQLITE_OK)
        fail();
    sqlite3_busy_handler(connection, waitForLock, nullptr);

    refuseUnknownFormat(*this);
    // Pages that hold several articles each halve the writes of an import. It affects only a new file.
    runScript("PRAGMA page_size = 32768; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
              "PRAGMA foreign_keys = ON; PRAGMA cache_size = -32000; PRAGMA journal_size_limit = 64000000");
    migrate(*this);
}

void Database::runScript(const QByteArray &statements)
{
    if (sqlite3_exec(m_connection.get(), statements.constData(), nullptr, nullptr, nullptr) != SQLITE_OK)
        fail();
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
    return integer("PRAGMA data_version") + sqlite3_total_changes64(m_connection.get());
}

void Database::backUpTo(const QString &path)
{
    if (QFileInfo(path) == QFileInfo(m_path) || QFile::exists(path + u"-wal"_s))
        throw Error(u"%1 is a library that is open. Choose another name for the backup."_s.arg(path));
    const QString unfinished = path + u".part"_s;
    createFolder(QFileInfo(path).absolutePath());
    QFile::remove(unfinished);
    const auto tidy = qScopeGuard([&] { QFile::remove(unfinished); });
    try {
        run("VACUUM INTO ?", unfinished);
        std::filesystem::rename(QFileInfo(unfinished).filesystemFilePath(),
                                QFileInfo(path).filesystemFilePath());
    } catch (const std::runtime_error &failure) {
        throw Error(u"Cannot write the backup %1. %2"_s.arg(path, messageOf(failure)));
    }
}

void Database::fail() const
{
    throw Error(u"Cannot use the library %1: %2.%3"_s.arg(
        m_path, QString::fromUtf8(sqlite3_errmsg(m_connection.get())),
        cureFor(sqlite3_errcode(m_connection.get()))));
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
