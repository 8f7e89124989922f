#include "core/training/training_lock.h"

#include "core/error.h"
#include "core/library/database.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace copydesk {

TrainingLock::TrainingLock(const Database &database)
    : m_file(QFileInfo(database.path()).canonicalFilePath() + u"-training"_s)
{
    m_file.setStaleLockTime(0);
    if (m_file.tryLock(0))
        return;
    if (m_file.error() == QLockFile::LockFailedError)
        throw Error(u"A model is already being trained for %1. Wait for that job, or cancel it."_s.arg(
            database.path()));
    throw Error(u"Cannot write beside %1. Is the disk full, or the folder read-only?"_s.arg(database.path()));
}

} // namespace copydesk
