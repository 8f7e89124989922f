#include "core/whole_file.h"

#include "core/error.h"
#include "core/files.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace copydesk {

WholeFile::WholeFile(const QString &path)
    : m_file(path)
{
    createFolder(QFileInfo(path).absolutePath());
    if (!m_file.open(QIODevice::WriteOnly))
        fail();
}

void WholeFile::write(QByteArrayView bytes)
{
    if (m_file.write(bytes.data(), bytes.size()) != bytes.size())
        fail();
}

void WholeFile::commit()
{
    // QSaveFile overlooks a failure to write out its buffer, and would commit a file that is cut short.
    if (!m_file.flush() || !m_file.commit())
        fail();
}

void WholeFile::fail() const
{
    // Qt has no words for a write that is cut short.
    const QString reason = m_file.isOpen() ? qt_error_string() : m_file.errorString();
    const QString cure =
        m_file.isOpen() ? u"Free some space on its disk"_s : u"Check the name and the folder's permissions"_s;
    throw Error(u"Cannot write %1: %2. %3, and try again."_s.arg(m_file.fileName(), reason, cure));
}

} // namespace copydesk
