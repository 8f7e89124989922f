#include "core/files.h"

#include "core/error.h"
#include "core/whole_file.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace copydesk {

std::unique_ptr<QFile> openForReading(const QString &path)
{
    if (QFileInfo(path).isDir())
        throw Error(u"%1 is a folder. Name the files in it."_s.arg(path));
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw Error(u"Cannot read %1: %2."_s.arg(path, file->errorString()));
    return file;
}

QByteArray readFile(const QString &path)
{
    return openForReading(path)->readAll();
}

void writeFile(const QString &path, QByteArrayView contents)
{
    WholeFile file(path);
    file.write(contents);
    file.commit();
}

void createFolder(const QString &path)
{
    if (!QDir().mkpath(path))
        throw Error(u"Cannot create the folder %1. Check its permissions and the free space."_s.arg(path));
}

} // namespace copydesk
