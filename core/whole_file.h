#pragma once

#include <QSaveFile>

namespace copydesk {

/// A file that is written a piece at a time, and replaces the old one whole or not at all. Every method
/// throws Error, with the path, the system's reason and the cure.
class WholeFile
{
public:
    /// Creates its folder.
    explicit WholeFile(const QString &path);

    void write(QByteArrayView bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    QSaveFile m_file;
};

} // namespace copydesk
