#include "core/formats/zip_file.h"

#include "core/error.h"
#include "core/files.h"
#include "core/formats/unpacking_limit.h"

#include <zip.h>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

class ZipMember : public QIODevice
{
public:
    ZipMember(zip_file_t *file, qint64 size)
        : m_file(file, zip_fclose)
        , m_left(size)
    {
        QIODevice::open(ReadOnly);
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_left + QIODevice::bytesAvailable(); }

protected:
    /// Never more than the archive declared, so its limit holds even if that was untrue.
    qint64 readData(char *data, qint64 most) override
    {
        const qint64 count = m_left == 0 ? -1 : zip_fread(m_file.get(), data, std::min(most, m_left));
        m_left -= std::max<qint64>(count, 0);
        // libzip tests the checksum only when it is asked to read past the end.
        if (char spare = 0; count > 0 && m_left == 0 && zip_fread(m_file.get(), &spare, 1) != 0)
            return -1;
        return count;
    }
    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

private:
    std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> m_file;
    qint64 m_left;
};

[[noreturn]] void refuseArchive(const QString &path)
{
    throw Error(
        u"%1 is cut short, damaged or locked with a password, or is not what its name says. Save it again, with no password."_s
            .arg(path));
}

} // namespace

ZipFile::ZipFile(const QString &path)
    : m_path(openForReading(path)->fileName())
    , m_archive(zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr), zip_discard)
{
    if (!m_archive)
        refuseArchive(path);
}

bool ZipFile::has(const QString &name) const
{
    return zip_name_locate(m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

QByteArray ZipFile::read(const QString &name) const
{
    const auto member = open(name, 200'000'000);
    const qint64 size = member->bytesAvailable();
    QByteArray bytes = member->readAll();
    if (bytes.size() != size)
        refuseArchive(m_path);
    return bytes;
}

std::unique_ptr<QIODevice> ZipFile::open(const QString &name) const
{
    return open(name, MostUnpackedBytes);
}

std::unique_ptr<QIODevice> ZipFile::open(const QString &name, quint64 mostBytes) const
{
    zip_stat_t member;
    if (zip_stat(m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &member) != 0)
        refuseArchive(m_path);
    checkUnpackedSize(m_path, member.comp_size, member.size, mostBytes);
    zip_file_t *file = zip_fopen_index(m_archive.get(), member.index, 0);
    if (file == nullptr)
        refuseArchive(m_path);
    return std::make_unique<ZipMember>(file, static_cast<qint64>(member.size));
}

} // namespace copydesk
