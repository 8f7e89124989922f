#pragma once

#include <QIODevice>

#include <memory>

struct zip;

namespace copydesk {

/// A ZIP archive, such as a DOCX, ODT or XLSX file. Every method throws Error.
class ZipFile
{
public:
    explicit ZipFile(const QString &path);

    bool has(const QString &name) const;

    /// A member of up to 200 MB unpacked.
    QByteArray read(const QString &name) const;

    /// A member of up to 4 GB, unpacked as it is read. It must not outlive the archive.
    std::unique_ptr<QIODevice> open(const QString &name) const;

private:
    std::unique_ptr<QIODevice> open(const QString &name, quint64 mostBytes) const;

    QString m_path;
    std::unique_ptr<zip, void (*)(zip *)> m_archive;
};

} // namespace copydesk
