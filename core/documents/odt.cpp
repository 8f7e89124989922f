#include "core/documents/odt.h"

#include "core/documents/passages.h"
#include "core/documents/xml_part.h"
#include "core/error.h"
#include "core/formats/zip_file.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

class OpenDocumentText
{
public:
    explicit OpenDocumentText(XmlPart &xml)
        : m_xml(xml)
    {
        while (xml.next()) {
            if (!skipOtherMatter())
                takeText();
        }
    }

    Document document() && { return documentFromPassages(std::move(m_passages), m_markings); }

private:
    bool skipOtherMatter()
    {
        if (m_xml.starts(u"changed-region")) // Deleted text lies here, and inserted text in its place.
            m_markings.hasChanges = true;
        else if (m_xml.starts(u"annotation"))
            m_markings.hasComments = true;
        else if (m_xml.starts(u"text-box"))
            m_passages.push_back({u"text box"_s, Passage::Role::Caption});
        else if (!m_xml.startsAnyOf(
                     {u"note", u"table-of-content", u"image", u"custom-shape", u"hidden-text", u"ruby-text"})
                 && !(m_xml.startsAnyOf({u"title", u"desc"}) && m_xml.isWithin(u"frame")))
            return false;
        m_xml.skip();
        return true;
    }

    void takeText()
    {
        static const QRegularExpression layout(uR"([\t\r\n ]+)"_s);
        if (m_xml.starts(u"style")) {
            m_parentStyles[m_xml.attribute(u"name")] = m_xml.attribute(u"parent-style-name");
        } else if (m_xml.startsAnyOf({u"p", u"h"})) {
            const QString style = m_xml.attribute(u"style-name");
            m_passage = {{}, roleOfStyle(m_parentStyles.value(style, style))};
            if (m_passage.role == Passage::Role::Body && m_xml.attribute(u"outline-level") == u"1")
                m_passage.role = Passage::Role::Heading;
        } else if (m_xml.ends(u"p") || m_xml.ends(u"h")) {
            m_passages.push_back(std::exchange(m_passage, {}));
        } else if (m_xml.startsAnyOf({u"s", u"tab"})) {
            m_passage.text += u' ';
        } else if (m_xml.starts(u"line-break")) {
            m_passage.text += u'\n';
        } else if (!m_xml.text().isEmpty()) {
            m_passage.text += m_xml.text().toString().replace(layout, u" "_s);
        }
    }

    XmlPart &m_xml;
    QHash<QString, QString> m_parentStyles;
    std::vector<Passage> m_passages;
    Passage m_passage;
    Markings m_markings;
};

} // namespace

Document readOdt(const ZipFile &archive, const QString &name)
{
    const QString manifest = u"META-INF/manifest.xml"_s;
    if (archive.has(manifest) && archive.read(manifest).contains("encryption-data"))
        throw Error(u"%1 is locked with a password. Save it again without one."_s.arg(name));
    if (archive.has(u"mimetype"_s) && !archive.read(u"mimetype"_s).contains("opendocument.text"))
        throw Error(u"%1 is not a text document. Save a spreadsheet as XLSX or CSV."_s.arg(name));
    XmlPart xml(archive, u"content.xml"_s, name);
    return OpenDocumentText(xml).document();
}

} // namespace copydesk
