#include "core/documents/docx.h"

#include "core/documents/passages.h"
#include "core/documents/xml_part.h"
#include "core/error.h"
#include "core/formats/zip_file.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Word on the web calls it document2.xml.
QString mainPartOf(const ZipFile &archive, const QString &name)
{
    if (archive.has(u"_rels/.rels"_s)) {
        for (XmlPart xml(archive, u"_rels/.rels"_s, name); xml.next();) {
            if (xml.starts(u"Relationship") && xml.attribute(u"Type").endsWith(u"/officeDocument")) {
                const QString target = xml.attribute(u"Target");
                return target.startsWith(u'/') ? target.sliced(1) : target;
            }
        }
    }
    return u"word/document.xml"_s;
}

/// By id, which Word translates.
QHash<QString, QString> wordStyleNames(const ZipFile &archive, const QString &name)
{
    QHash<QString, QString> names;
    if (!archive.has(u"word/styles.xml"_s))
        return names;
    QString id;
    for (XmlPart xml(archive, u"word/styles.xml"_s, name); xml.next();) {
        if (xml.starts(u"style"))
            id = xml.attribute(u"styleId");
        else if (xml.starts(u"name"))
            names[id] = xml.attribute(u"val");
    }
    return names;
}

class WordText
{
public:
    WordText(XmlPart &xml, QHash<QString, QString> styleNames)
        : m_xml(xml)
        , m_styleNames(std::move(styleNames))
    {
        while (xml.next()) {
            if (!takeMarking())
                takeText();
        }
        m_passages.push_back(m_passage);
    }

    Document document() && { return documentFromPassages(std::move(m_passages), m_markings); }

private:
    bool takeMarking()
    {
        if (m_xml.startsAnyOf({u"del", u"moveFrom"})) {
            m_markings.hasChanges = true;
            // Among a paragraph's properties it is the paragraph's end that was deleted.
            m_runsOn = m_runsOn || m_xml.isWithin(u"pPr");
            m_xml.skip();
        } else if (m_xml.startsAnyOf({u"ins", u"moveTo"})) {
            m_markings.hasChanges = true;
        } else if (m_xml.startsAnyOf({u"commentReference", u"commentRangeStart"})) {
            m_markings.hasComments = true;
        } else if (m_xml.startsAnyOf({u"Fallback", u"pPrChange", u"rPrChange", u"tabs", u"rt"})) {
            m_xml.skip();
        } else if (m_xml.starts(u"txbxContent")) { // Pictures' captions and pull quotes float in these.
            m_passages.push_back({u"text box"_s, Passage::Role::Caption});
            m_xml.skip();
        } else {
            return false;
        }
        return true;
    }

    void takeText()
    {
        if (m_xml.starts(u"pStyle")) {
            const QString id = m_xml.attribute(u"val");
            m_passage.role = roleOfStyle(m_styleNames.value(id, id));
        } else if (m_xml.starts(u"r")) {
            m_isHidden = false;
        } else if (m_xml.starts(u"vanish")) {
            m_isHidden = m_xml.attribute(u"val") != u"0" && m_xml.attribute(u"val") != u"false";
        } else if (m_xml.ends(u"p")) {
            if (!std::exchange(m_runsOn, false))
                m_passages.push_back(std::exchange(m_passage, {}));
            m_passage.role = Passage::Role::Body;
        } else if (!m_isHidden) {
            m_passage.text += characters();
        }
    }

    QStringView characters() const
    {
        if (m_xml.startsAnyOf({u"br", u"cr"}))
            return u"\n";
        if (m_xml.startsAnyOf({u"tab", u"ptab"}))
            return u" ";
        if (m_xml.starts(u"noBreakHyphen"))
            return u"-";
        return m_xml.isWithin(u"t") ? m_xml.text() : QStringView();
    }

    XmlPart &m_xml;
    QHash<QString, QString> m_styleNames;
    std::vector<Passage> m_passages;
    Passage m_passage;
    Markings m_markings;
    bool m_isHidden = false;
    bool m_runsOn = false;
};

} // namespace

Document readDocx(const ZipFile &archive, const QString &name)
{
    const QString part = mainPartOf(archive, name);
    if (!part.startsWith(u"word/") || !archive.has(part))
        throw Error(
            u"%1 is an archive, but not a DOCX or ODT document. Unpack it, or save the story as one."_s.arg(
                name));
    XmlPart xml(archive, part, name);
    return WordText(xml, wordStyleNames(archive, name)).document();
}

} // namespace copydesk
