#include "core/documents/pdf.h"

#include "core/documents/reading_order.h"
#include "core/error.h"
#include "core/text/article.h"

#include <poppler-qt6.h>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString withoutLigatures(const QString &text)
{
    QString plain;
    for (const QChar character : text)
        plain += character >= u'ﬀ' && character <= u'ﬆ' ? character.decomposition() : QString(character);
    return plain;
}

std::vector<PrintedLine> linesOnPage(const Poppler::Page &page, int number)
{
    std::vector<PrintedLine> pieces;
    bool goesOn = false;
    for (const auto &word : page.textList()) {
        if (!goesOn)
            pieces.push_back({{}, word->boundingBox(), number, page.pageSizeF().height()});
        goesOn = word->nextWord() != nullptr;
        pieces.back().text += withoutLigatures(word->text());
        pieces.back().box.setRight(word->boundingBox().right());
        if (goesOn && word->hasSpaceAfter())
            pieces.back().text += u' ';
    }
    return inReadingOrder(std::move(pieces));
}

} // namespace

Document readPdf(const QByteArray &bytes, const QString &name)
{
    // Poppler would write its complaints about a damaged file among the program's own messages.
    [[maybe_unused]] static const bool isQuiet = [] {
        Poppler::setDebugErrorFunction([](const QString & /*message*/, const QVariant & /*closure*/) {}, {});
        return true;
    }();
    const auto pdf = Poppler::Document::loadFromData(bytes);
    if (!pdf)
        throw Error(u"%1 is a damaged or incomplete PDF. Ask for it again."_s.arg(name));
    if (pdf->isLocked())
        throw Error(u"%1 is locked with a password. Save it again without one."_s.arg(name));
    if (pdf->numPages() > MostPdfPages)
        throw Error(u"%1 has %2 pages, and the limit is %3."_s.arg(name, QString::number(pdf->numPages()),
                                                                   QString::number(MostPdfPages)));

    std::vector<PrintedLine> lines;
    qsizetype characters = 0;
    QStringList barePages;
    for (int number = 0; number < pdf->numPages(); ++number) {
        const auto page = pdf->page(number);
        const auto printed = page ? linesOnPage(*page, number) : std::vector<PrintedLine>();
        if (printed.empty())
            barePages += QString::number(number + 1);
        for (const PrintedLine &line : printed)
            characters += lines.emplace_back(line).text.size();
        if (characters > MaxArticleCharacters)
            throw Error(u"%1: %2"_s.arg(name, tooLongReason()));
    }
    if (characters == 0)
        throw Error(
            u"%1 has no text, only pictures: it is probably a scan. Run it through text recognition (OCR), or ask for the original."_s
                .arg(name));

    Document document = documentFromPassages(passagesInPrint(std::move(lines)));
    if (!barePages.isEmpty())
        document.notices +=
            u"Pages with no text, which may be scans, were left out: %1."_s.arg(barePages.join(u", "));
    return document;
}

} // namespace copydesk
