#include "core/documents/xml_part.h"

#include "core/documents/document.h"
#include "core/error.h"
#include "core/formats/zip_file.h"

using namespace Qt::StringLiterals;

namespace copydesk {

XmlPart::XmlPart(const ZipFile &archive, const QString &member, QString fileName)
    : m_fileName(std::move(fileName))
{
    const qint64 size = archive.open(member)->bytesAvailable();
    if (size > LargestMarkupBytes)
        throw Error(u"%1 is too large: its text unpacks to %2 MB, and the limit is %3 MB."_s.arg(
            m_fileName, QString::number(size / 1'000'000), QString::number(LargestMarkupBytes / 1'000'000)));
    m_reader.addData(archive.read(member));
}

bool XmlPart::next()
{
    m_reader.readNext();
    // No word processor writes a DTD, whose entities could unpack without bound.
    if (m_reader.hasError() || m_reader.isDTD())
        throw Error(u"%1 is damaged. Open it in a word processor and save it again."_s.arg(m_fileName));
    if (m_reader.isStartElement())
        m_open += m_reader.name().toString();
    else if (m_reader.isEndElement())
        m_open.removeLast();
    if (m_open.size() > DeepestNesting)
        throw Error(u"Cannot read %1: its elements are nested more than %2 deep."_s.arg(
            m_fileName, QString::number(DeepestNesting)));
    return !m_reader.isEndDocument();
}

void XmlPart::skip()
{
    for (const qsizetype depth = m_open.size(); m_open.size() >= depth;)
        next();
}

bool XmlPart::startsAnyOf(std::initializer_list<QStringView> names) const
{
    return m_reader.isStartElement() && std::ranges::find(names, m_reader.name()) != names.end();
}

QString XmlPart::attribute(QStringView name) const
{
    for (const QXmlStreamAttribute &attribute : m_reader.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

} // namespace copydesk
