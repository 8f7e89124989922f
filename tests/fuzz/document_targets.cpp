#include "core/documents/read_document.h"
#include "core/documents/reading_order.h"
#include "core/web/plain_text.h"
#include "tests/documents/document_makers.h"
#include "tests/fuzz/target.h"

using namespace Qt::StringLiterals;

namespace copydesk::fuzz {
namespace {

void readDocxParts(const QByteArray &bytes)
{
    readDocument(scratchArchive(u"a.docx"_s, {"word/document.xml", "word/styles.xml", "_rels/.rels"}, bytes));
}

void readOdtParts(const QByteArray &bytes)
{
    readDocument(scratchArchive(u"a.odt"_s, {"content.xml", "mimetype", "META-INF/manifest.xml"}, bytes));
}

/// The bytes are what is drawn on the pages, with a form feed between them. The file around it is Poppler's.
void readPdfPages(const QByteArray &bytes)
{
    readDocument(scratchFile(u"a.pdf"_s, test::pdfOf(bytes.split('\f'))));
}

/// The same without Poppler, and so many times as fast. A line is "LEFT TOP WIDTH HEIGHT TEXT".
void layOutPages(const QByteArray &bytes)
{
    constexpr double PageHeight = 792;
    std::vector<PrintedLine> lines;
    for (int number = 0; const QString &page : QString::fromUtf8(bytes).split(u'\f')) {
        std::vector<PrintedLine> pieces;
        for (const QString &line : page.split(u'\n', Qt::SkipEmptyParts)) {
            const auto length = [&](int field) { return line.section(u' ', field, field).toDouble(); };
            pieces.push_back(
                {line.section(u' ', 4), {length(0), length(1), length(2), length(3)}, number, PageHeight});
        }
        std::ranges::copy(inReadingOrder(pieces), std::back_inserter(lines));
        ++number;
    }
    documentFromPassages(passagesInPrint(lines));
}

void readCell(const QByteArray &bytes)
{
    const QString cell = QString::fromUtf8(bytes);
    const QString text = plainTextOf(cell);
    require(text == cell || cell.contains(u'<') || cell.contains(u'&') || cell.contains(u'['));
    linesAsideIn(cell);
}

} // namespace

Targets documentTargets()
{
    return {
        {u"text"_s, [](const QByteArray &bytes) { readDocument(scratchFile(u"a.md"_s, bytes)); }},
        {u"html"_s, [](const QByteArray &bytes) { readDocument(scratchFile(u"a.html"_s, bytes)); }},
        {u"docx"_s, readDocxParts},
        {u"odt"_s, readOdtParts},
        {u"pdf"_s, readPdfPages},
        {u"layout"_s, layOutPages},
        {u"cell"_s, readCell},
    };
}

} // namespace copydesk::fuzz
