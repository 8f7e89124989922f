#include "core/documents/read_document.h"

#include "core/documents/docx.h"
#include "core/documents/odt.h"
#include "core/documents/pdf.h"
#include "core/error.h"
#include "core/files.h"
#include "core/formats/zip_file.h"
#include "core/library/imports.h"
#include "core/text/article.h"
#include "core/text/asides.h"
#include "core/web/decoding.h"
#include "core/web/fetch.h"
#include "core/web/web_page.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QTemporaryFile>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

void refuseIfLarger(qint64 size, qint64 limit, const QString &name)
{
    if (size > limit)
        throw Error(u"%1 is too large: the limit for such a document is %2 MB."_s.arg(
            name, QString::number(limit / 1'000'000)));
}

Document readArchive(const QString &path, const QString &name)
{
    const ZipFile archive(path);
    return archive.has(u"content.xml"_s) || archive.has(u"META-INF/manifest.xml"_s) ? readOdt(archive, name)
                                                                                    : readDocx(archive, name);
}

Document readArchiveInMemory(const QByteArray &bytes, const QString &name)
{
    QTemporaryFile copy;
    if (!copy.open() || copy.write(bytes) != bytes.size() || !copy.flush())
        throw Error(u"Cannot unpack %1: %2."_s.arg(name, copy.errorString()));
    return readArchive(copy.fileName(), name);
}

Document readHtml(const QByteArray &bytes, const QString &name, const QByteArray &contentType)
{
    Document page;
    try {
        page = readWebPage(bytes, contentType);
    } catch (const Error &failure) {
        throw Error(u"Cannot read %1: %2."_s.arg(name, messageOf(failure)));
    }
    if (page.body.isEmpty())
        throw Error(
            u"%1 has no story in it. If a browser shows one, copy it from there and paste it."_s.arg(name));
    return page;
}

Document readPlainText(const QByteArray &bytes, const QString &name)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    if (text.contains(QChar::Null))
        throw Error(
            u"%1 is a binary file, not text. Save it as DOCX, PDF or plain text in UTF-8."_s.arg(name));
    if (decoder.hasError())
        throw Error(u"%1 is not UTF-8 text. Save it again with the encoding UTF-8."_s.arg(name));
    Article article = articleFromText({}, text);
    return {.title = std::move(article.title), .body = std::move(article.body)};
}

/// Several of these are text underneath, and their markup would be scored as prose.
void refuseOtherFormats(const QByteArray &bytes, const QString &suffix, const QString &name)
{
    static const QStringList packed{u"docx"_s, u"odt"_s, u"pdf"_s};
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        throw Error(
            u"%1 is locked with a password, or is in Word's old format. Save it again as DOCX, with no password."_s
                .arg(name));
    if (bytes.startsWith("{\\rtf") || suffix == u"rtf" || suffix == u"pages")
        throw Error(u"Copydesk does not read %1 files such as %2. Save it as DOCX, or paste the text."_s.arg(
            suffix == u"pages" ? u"Pages"_s : u"RTF"_s, name));
    if (packed.contains(suffix))
        throw Error(u"%1 is empty, damaged or not the %2 file that its name says. Ask for it again."_s.arg(
            name, suffix.toUpper()));
}

Document readContents(const QByteArray &bytes, const QString &name, const QString &suffix,
                      const QByteArray &contentType)
{
    constexpr qsizetype Opening = 1024;
    static const QRegularExpression html(
        uR"(\A\s*(?:<\?xml[^>]*>\s*|<!--(?s:.*?)-->\s*)*+<(?:!doctype html|html|head|body|meta)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression xml(uR"(\A\s*<(?:\?xml|rss|feed|rdf:RDF)\b)"_s);
    if (bytes.startsWith("%PDF-") || (suffix == u"pdf" && bytes.left(Opening).contains("%PDF-")))
        return readPdf(bytes, name);
    if (bytes.startsWith("PK\x03\x04") && suffix != u"pages")
        return readArchiveInMemory(bytes, name);
    refuseOtherFormats(bytes, suffix, name);
    refuseIfLarger(bytes.size(), LargestMarkupBytes, name);

    const QString opening = decodedText(bytes.left(Opening), {});
    const bool isNamedHtml = suffix.contains(u"htm") || contentType.contains("html");
    if ((isNamedHtml && !opening.contains(QChar::Null)) || html.match(opening).hasMatch())
        return readHtml(bytes, name, contentType);
    if (xml.match(opening).hasMatch())
        throw Error(
            u"%1 is a feed or other XML, not one article. Import a feed into the library."_s.arg(name));
    const QByteArray encoding = declaredEncoding(contentType);
    return readPlainText(encoding.isEmpty() ? bytes : decodedText(bytes, encoding).toUtf8(), name);
}

Document withAsidesTakenOut(Document document)
{
    if (document.body.size() > MaxArticleCharacters) // It will be refused.
        return document;
    const std::vector<Aside> asides = findAsides(document.body);
    for (const Aside &aside : asides) {
        document.asides.push_back(aside.kind);
        if (aside.kind == Aside::Kind::Byline && document.author.isEmpty())
            document.author = authorIn(aside.span.in(document.body));
    }
    if (!document.asides.empty())
        document.notices += asidesNotice(document.asides);
    document.body = withAsidesRemoved(std::move(document.body), asides);
    return document;
}

} // namespace

Document readDocument(const QString &source, const Progress &progress)
{
    if (isWebAddress(source))
        return readDocument(fetch(QUrl(source), {}, progress));
    const QString suffix = QFileInfo(source).suffix().toLower();
    const QByteArray bytes = documentBytes(source);
    // In place where it can be, so that messages name the user's file.
    if (bytes.startsWith("PK\x03\x04") && suffix != u"pages" && QFileInfo(source).isFile())
        return withAsidesTakenOut(readArchive(source, source));
    return withAsidesTakenOut(readContents(bytes, source == u"-" ? u"standard input"_s : source, suffix, {}));
}

Document readDocument(const Fetched &page)
{
    const QString address = page.url.toDisplayString(QUrl::RemoveUserInfo);
    Document document = withAsidesTakenOut(readContents(page.bytes, address, {}, page.contentType));
    // Some sites give their home page as every story's own address.
    const QUrl canonical = page.url.resolved(QUrl(document.url));
    const bool isCredible =
        isSameSite(canonical, page.url) && (canonical.path().size() > 1 || canonical.hasQuery());
    document.url = isCredible ? canonical.toDisplayString(QUrl::RemoveUserInfo) : address;
    return document;
}

QByteArray documentBytes(const QString &path)
{
    constexpr qint64 Piece = 1 << 20;
    const auto file = path == u"-" ? std::make_unique<QFile>() : openForReading(path);
    const QString name = path == u"-" ? u"standard input"_s : path;
    if (!file->isOpen() && !file->open(stdin, QIODevice::ReadOnly))
        throw Error(u"Cannot read %1: %2."_s.arg(name, file->errorString()));
    refuseIfLarger(file->size(), LargestDocumentBytes, name);
    QByteArray bytes;
    for (QByteArray piece = file->read(Piece); !piece.isEmpty(); piece = file->read(Piece)) {
        bytes += piece;
        refuseIfLarger(bytes.size(), LargestDocumentBytes, name);
    }
    if (file->error() != QFile::NoError)
        throw Error(u"Cannot read %1: %2."_s.arg(name, file->errorString()));
    return bytes;
}

bool isDocumentPath(const QString &path)
{
    static const QStringList suffixes =
        u"txt text md markdown docx odt pdf html htm xhtml doc rtf pages"_s.split(u' ');
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace copydesk
