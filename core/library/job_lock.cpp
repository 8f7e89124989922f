#include "core/library/job_lock.h"

#include "core/error.h"
#include "core/library/database.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace copydesk {

JobLock::JobLock(Database &database, Kind kind)
    : m_file(QFileInfo(database.path()).canonicalFilePath()
             + (kind == Training ? u"-training"_s : u"-importing"_s))
{
    if (const QString reason = database.whyUnwritable(); !reason.isEmpty())
        throw Error(reason);
    // A live job's file is never taken, however old, as the system holds a lock on it. Without an age, one
    // that a kill left empty, or whose process number has been reused, would be in the way for ever.
    m_file.setStaleLockTime(1);
    if (m_file.tryLock(0))
        return;
    if (m_file.error() != QLockFile::LockFailedError)
        throw Error(
            u"Cannot write beside the library %1. If its disk is full, free some space and try again."_s.arg(
                database.path()));
    const QString rival =
        kind == Training ? u"A model is already being trained"_s : u"Dwell is already being imported"_s;
    throw Error(u"%1 for %2. Wait for that job, or cancel it."_s.arg(rival, database.path()));
}

} // namespace copydesk
