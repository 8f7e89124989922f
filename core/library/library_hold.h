#pragma once

#include <QString>

/// Keeps other programs aware that a library is open here. `library` is SQLite's own name for it.
/// Thread-safe.
///
/// SQLite says so by locks that a process loses as soon as any part of it closes the file, as a file dialog
/// does after a look at each file's type. The next job to end would then delete the log that the window is
/// writing to. A hold is the same locks, in a form that belongs to descriptors of its own.
namespace copydesk {

/// For each connection, before its first read.
void joinHold(const QString &library);
/// Once one of them has opened the log.
void lockHold(const QString &library);
/// For each connection, before it closes, so that the last one can tidy up.
void leaveHold(const QString &library);

/// Sleeps for a millisecond, in which other programs see that this one is waiting to write.
void waitVisibly(const QString &library);
bool isAnotherProgramWaiting(const QString &library);

} // namespace copydesk
