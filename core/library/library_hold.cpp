#include "core/library/library_hold.h"

#include <QFile>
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

} // namespace copydesk
