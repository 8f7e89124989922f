#include "core/library/library_file.h"

#include "core/error.h"
#include "core/files.h"

#include <QDateTime>
#include <QStorageInfo>
#include <QUrl>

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

/// SQLite keeps its log beside the file itself, and not beside a link to it.
QFileInfo libraryBehind(const QString &path)
{
    const QFileInfo file(path);
    return QFileInfo(file.exists() ? file.canonicalFilePath() : path);
}

QByteArray libraryUri(const QString &library, const char *options)
{
    return "file:" + QFile::encodeName(library).toPercentEncoding("/") + '?' + options;
}

} // namespace

QString logPathOf(const QString &library)
{
    return libraryBehind(library).filePath() + u"-wal"_s;
}

void prepareLibraryPath(const QString &library)
{
    const QFileInfo file = libraryBehind(library);
    if (file.isDir())
        throw Error(u"%1 is a folder. Name a library's file, such as desk.copydesk."_s.arg(library));
    // SQLite would start an empty library, and throw the log away.
    if (!file.exists() && QFileInfo(logPathOf(library)).size() > 0)
        throw Error(
            u"The library %1 has been moved or deleted, and its latest changes are still in %2. Put "
            "the library back, or delete that file to start afresh."_s.arg(library, logPathOf(library)));
    createFolder(file.absolutePath());
    refuseNetworkShare(file.absolutePath());
}

bool isWriteProtected(const QString &library)
{
    const QFileInfo file = libraryBehind(library);
    return file.exists() && !(file.isWritable() && QFileInfo(file.absolutePath()).isWritable());
}

qint64 fileMarkOf(const QString &library)
{
    qint64 mark = 0;
    for (const QFileInfo &file : {QFileInfo(library), QFileInfo(logPathOf(library))})
        mark += file.size() > 0 ? file.size() + file.lastModified().toMSecsSinceEpoch() : 0;
    return mark;
}

QByteArray uriForWriting(const QString &library)
{
    return libraryUri(library, "mode=rwc");
}

QByteArray uriForReading(const QString &library)
{
    // With no log, nobody has it open. A plain reader would make a log with the library's own permissions,
    // which would keep the library read-only for ever after.
    return libraryUri(library, QFile::exists(logPathOf(library)) ? "mode=ro&readonly_shm=1" : "immutable=1");
}

} // namespace copydesk
