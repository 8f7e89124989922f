#include "core/library/library_hold.h"

#include <QFile>
#include <QThread>
#include <fcntl.h>

#include <map>
#include <mutex>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// One for all of a process's connections to a library, since closing these files drops their locks too.
struct HeldFiles {
    int holders = 0;
    QFile library;
    QFile index;
};

std::mutex holdsMutex;
std::map<QString, HeldFiles> holdsByLibrary;

void shareBytes(QFile &file, const QString &path, off_t start, off_t count)
{
    if (file.isOpen())
        return;
    file.setFileName(path);
    const struct flock lock{.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = start, .l_len = count};
    if (file.open(QIODevice::ReadOnly))
        fcntl(file.handle(), F_OFD_SETLK, &lock);
}

/// Asks about the byte of the index that waiting programs lock, or sets its lock. SQLite does not use it.
bool controlWaitingByte(const QString &library, int command, short type)
{
    constexpr off_t WaitingByte = 1000;
    struct flock byte{.l_type = type, .l_whence = SEEK_SET, .l_start = WaitingByte, .l_len = 1};
    const std::scoped_lock lock(holdsMutex);
    const auto held = holdsByLibrary.find(library);
    return held != holdsByLibrary.end() && fcntl(held->second.index.handle(), command, &byte) == 0
           && byte.l_type != F_UNLCK;
}

} // namespace

void joinHold(const QString &library)
{
    const std::scoped_lock lock(holdsMutex);
    ++holdsByLibrary[library].holders;
}

void lockHold(const QString &library)
{
    // As in SQLite's "File Locking" and "WAL-mode File Format".
    constexpr off_t FirstSharedByte = 0x40000002;
    constexpr off_t SharedBytes = 510;
    constexpr off_t IndexInUseByte = 128;
    const std::scoped_lock lock(holdsMutex);
    HeldFiles &held = holdsByLibrary[library];
    shareBytes(held.library, library, FirstSharedByte, SharedBytes);
    shareBytes(held.index, library + u"-shm"_s, IndexInUseByte, 1);
}

void leaveHold(const QString &library)
{
    const std::scoped_lock lock(holdsMutex);
    if (--holdsByLibrary[library].holders == 0)
        holdsByLibrary.erase(library);
}

void waitVisibly(const QString &library)
{
    controlWaitingByte(library, F_OFD_SETLK, F_RDLCK);
    QThread::msleep(1);
    controlWaitingByte(library, F_OFD_SETLK, F_UNLCK);
}

bool isAnotherProgramWaiting(const QString &library)
{
    return controlWaitingByte(library, F_OFD_GETLK, F_WRLCK);
}

} // namespace copydesk
