#pragma once

#include <QString>

/// What can be told of a library's file without opening it. Nothing here opens it, because closing a
/// file drops the locks that SQLite holds on it for the whole process.
namespace copydesk {

/// SQLite's write-ahead log, which holds the latest changes for as long as the library is open.
QString logPathOf(const QString &library);

/// Creates the folder. Throws Error if opening or creating a library at this path would harm it.
void prepareLibraryPath(const QString &library);

/// Whether it is there, and this user may not write to it or beside it.
bool isWriteProtected(const QString &library);

/// Differs from its last value if the library or its log has been written since.
qint64 fileMarkOf(const QString &library);

/// For SQLite to open it, or to create it.
QByteArray uriForWriting(const QString &library);
/// For SQLite to open it and write nothing at all, not even beside it.
QByteArray uriForReading(const QString &library);

} // namespace copydesk
