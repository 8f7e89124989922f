#include "core/library/database.h"

#include "core/error.h"
#include "core/files.h"
#include "core/library/schema.h"

#include <QSqlError>
#include <QStandardPaths>
#include <QStorageInfo>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// SQLite's write-ahead log needs shared memory, which a network share corrupts.
void refuseNetworkShare(const QString &folder)
{
    static const QByteArrayList networkTypes{"nfs",
                                             "nfs4",
                                             "cifs",
                                             "smb3",
                                             "smbfs",
                                             "afs",
                                             "ceph",
                                             "davfs",
                                             "fuse.sshfs",
                                             "fuse.gvfsd-fuse",
                                             "fuse.glusterfs",
                                             "fuse.rclone"};
    if (networkTypes.contains(QStorageInfo(folder).fileSystemType()))
        throw Error(u"%1 is on a network share, where a library would be damaged. Keep the library on this "
                    "computer, and share exported files instead."_s.arg(folder));
}

} // namespace

Database::Database(const QString &path)
    : m_path(QFileInfo(path).absoluteFilePath())
    , m_connection(QSqlDatabase::addDatabase(u"QSQLITE"_s, QUuid::createUuid().toString()))
{
    try {
        open();
    } catch (...) {
        close();
        throw;
    }
}

Database::~Database()
{
    close();
}

void Database::open()
{
    const QString folder = QFileInfo(m_path).absolutePath();
    createFolder(folder);
    refuseNetworkShare(folder);
    m_connection.setDatabaseName(m_path);
    m_connection.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=10000"_s);
    if (!m_connection.open())
        throw Error(
            u"Cannot open the library %1: %2."_s.arg(m_path, m_connection.lastError().databaseText()));

    refuseUnknownFormat(*this);
    run(u"PRAGMA journal_mode = WAL"_s);
    run(u"PRAGMA synchronous = FULL"_s);
    run(u"PRAGMA foreign_keys = ON"_s);
    migrate(*this);
}

void Database::close()
{
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

QSqlQuery Database::run(const QString &sql, const QVariantList &values)
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    const bool prepared = query.prepare(sql);
    for (const QVariant &value : values) {
        // A null QString would be stored as NULL, and it only ever means the empty text.
        query.addBindValue(value.typeId() == QMetaType::QString && value.toString().isNull() ? u""_s : value);
    }
    if (!prepared || !query.exec())
        throw Error(u"Cannot use the library %1: %2."_s.arg(m_path, query.lastError().databaseText()));
    return query;
}

QVariant Database::valueOf(const QString &sql, const QVariantList &values)
{
    QSqlQuery query = run(sql, values);
    return query.next() ? query.value(0) : QVariant();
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
