#pragma once

#include <QXmlStreamReader>

namespace copydesk {

class ZipFile;

/// One XML member of a DOCX or ODT file, read a token at a time. Names are without their prefixes.
/// Every method throws Error if it is damaged or past the limits.
class XmlPart
{
public:
    XmlPart(const ZipFile &archive, const QString &member, QString fileName);

    /// False at the end.
    bool next();
    /// Passes over the element that has just started.
    void skip();

    bool starts(QStringView name) const { return m_reader.isStartElement() && m_reader.name() == name; }
    bool ends(QStringView name) const { return m_reader.isEndElement() && m_reader.name() == name; }
    bool startsAnyOf(std::initializer_list<QStringView> names) const;
    /// Whether an element of that name is open.
    bool isWithin(QStringView name) const { return m_open.contains(name); }
    QString attribute(QStringView name) const;
    /// Empty unless the token is text.
    QStringView text() const { return m_reader.isCharacters() ? m_reader.text() : QStringView(); }

private:
    QString m_fileName;
    QXmlStreamReader m_reader;
    QStringList m_open;
};

} // namespace copydesk
