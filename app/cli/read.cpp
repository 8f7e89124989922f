#include "app/cli/command.h"
#include "core/documents/read_document.h"
#include "core/error.h"
#include "core/formats/article_files.h"
#include "core/json.h"
#include "core/text_table.h"
#include "core/web/plain_text.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

using DocumentPrinter = std::function<void(const QString &, const QJsonObject &)>;

void printDocument(const QString &source, const DocumentPrinter &printAs)
{
    if (isCollection(source))
        throw Error(u"%1 holds many articles. Import it into the library."_s.arg(source));
    const Document document = readDocument(source);
    if (isTooLong(document.body) || isTooLong(document.title))
        throw Error(tooLongReason());
    for (const QString &notice : document.notices)
        tell(notice);
    printAs(u"%1\n\n%2"_s.arg(document.title, document.body).trimmed() + u'\n',
            {{u"title"_s, document.title},
             {u"body"_s, document.body},
             {u"url"_s, document.url},
             {u"author"_s, document.author},
             {u"section"_s, document.section},
             {u"published"_s, document.published.toUTC().toString(Qt::ISODate)},
             {u"notices"_s, jsonArray(document.notices)}});
}

void printLinesAside(const QString &source, const DocumentPrinter &printAs)
{
    const QStringList lines = linesAsideIn(QString::fromUtf8(documentBytes(source).left(LargestMarkupBytes)));
    printAs(lines.join(u'\n') + u'\n', {{u"lines"_s, jsonArray(lines)}});
}

} // namespace

void declareRead(CLI::App &command, const Globals & /*globals*/)
{
    auto source = std::make_shared<QString>();
    command.add_option("SOURCE", *source, "Text, Markdown, DOCX, ODT, PDF or HTML; a web address; or -")
        ->required();
    const CLI::Option *asides =
        command.add_flag("--lines-aside")
            ->description("For a piece of HTML, print only what it marks as captions, adverts or bare links");
    addExamples(command, {{"Save the text of a document", "read story.docx > story.txt"},
                          {"Also get its author, date and address", "read page.html --format json"}});
    command.callback([source, asides, printAs = addReportFormat(command)] {
        if (asides->count() > 0)
            printLinesAside(*source, printAs);
        else
            printDocument(*source, printAs);
    });
}

} // namespace copydesk::cli
