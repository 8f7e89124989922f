#pragma once

#include <QByteArrayList>
#include <QFile>
#include <QMap>
#include <zip.h>

/// Small documents, written as the programs that make them would write them.
namespace copydesk::test {

inline QString writeArchive(const QString &path, const QMap<QByteArray, QByteArray> &members)
{
    zip_t *archive = zip_open(QFile::encodeName(path).constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto &[name, bytes] : members.asKeyValueRange())
        zip_file_add(archive, name.constData(),
                     zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0);
    zip_close(archive);
    return path;
}

inline QByteArray wordRun(const QByteArray &text)
{
    return "<w:r><w:t xml:space='preserve'>" + text + "</w:t></w:r>";
}

inline QByteArray wordParagraph(const QByteArray &text, const QByteArray &style = "Normal")
{
    return "<w:p><w:pPr><w:pStyle w:val='" + style + "'/></w:pPr>" + wordRun(text) + "</w:p>";
}

/// With the style ids of a German Word.
inline QString writeDocx(const QString &path, const QByteArray &body)
{
    const QByteArray names = " xmlns:w='http://schemas.openxmlformats.org/wordprocessingml/2006/main'>";
    return writeArchive(
        path, {{"word/document.xml", "<w:document" + names + "<w:body>" + body + "</w:body></w:document>"},
               {"word/styles.xml",
                "<w:styles" + names
                    + "<w:style w:styleId='Titel'><w:name w:val='Title'/></w:style>"
                      "<w:style w:styleId='Beschriftung'><w:name w:val='caption'/></w:style></w:styles>"}});
}

inline QString writeOdt(const QString &path, const QByteArray &body)
{
    return writeArchive(
        path, {{"content.xml",
                "<office:document-content xmlns:office='o' xmlns:text='t' xmlns:style='s' xmlns:draw='d'>"
                "<style:style style:name='P1' style:parent-style-name='Title'/><office:text>"
                    + body + "</office:text></office:document-content>"}});
}

/// `top` is in points from the top of a letter-sized page.
inline QByteArray printed(const QByteArray &text, int top, int size = 11, int left = 72)
{
    return QStringLiteral("BT /F %1 Tf %2 %3 Td (").arg(size).arg(left).arg(792 - top).toLatin1() + text
           + ") Tj ET\n";
}

/// It has no table of offsets, which readers rebuild.
inline QByteArray pdfOf(const QByteArrayList &pages, const QByteArray &trailer = {})
{
    QByteArray objects;
    QByteArray kids;
    for (int number = 3; const QByteArray &page : pages) {
        const QByteArray own = QByteArray::number(number++);
        const QByteArray contents = QByteArray::number(number++);
        kids += own + " 0 R ";
        objects += own + " 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents " + contents
                   + " 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>>>\nendobj\n"
                   + contents + " 0 obj\n<</Length " + QByteArray::number(page.size()) + ">>\nstream\n" + page
                   + "\nendstream\nendobj\n";
    }
    return "%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n2 0 obj\n<</Type/Pages/Count "
           + QByteArray::number(pages.size()) + "/Kids[" + kids + "]>>\nendobj\n" + objects
           + "trailer\n<</Root 1 0 R" + trailer + ">>\n%%EOF\n";
}

} // namespace copydesk::test
