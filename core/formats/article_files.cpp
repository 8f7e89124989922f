#include "core/formats/article_files.h"

#include "core/error.h"
#include "core/formats/text_file.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace copydesk {

QString readDocument(const QString &path)
{
    // Several of these are text underneath, and their markup would be scored as prose.
    static const QStringList otherFormats{u"doc"_s,  u"docx"_s, u"odt"_s,  u"rtf"_s,  u"pdf"_s,  u"htm"_s,
                                          u"html"_s, u"xml"_s,  u"json"_s, u"xlsx"_s, u"pages"_s};
    if (const QString suffix = QFileInfo(path).suffix(); otherFormats.contains(suffix, Qt::CaseInsensitive))
        throw Error(
            u"Copydesk does not read %1 files such as %2. Paste the text, or save it as plain text."_s.arg(
                suffix.toUpper(), path));
    if (isTablePath(path))
        throw Error(u"%1 is a table of articles. Score it with: copydesk-cli score"_s.arg(path));

    TextFile file(path);
    const QStringView text = file.peek(TextFile::LongestRecord + 1);
    if (text.size() > TextFile::LongestRecord)
        file.refuseAsTooLong();
    return text.toString();
}

Columns articleColumns()
{
    return {
        {u"id"_s, {u"article id"_s, u"story id"_s, u"post id"_s, u"news id"_s, u"guid"_s}},
        {u"title"_s,
         {u"headline"_s, u"post title"_s, u"article title"_s, u"story title"_s, u"heading"_s, u"hed"_s}},
        {u"body"_s,
         {u"text"_s, u"content"_s, u"body text"_s, u"article body"_s, u"article text"_s, u"full text"_s,
          u"post content"_s, u"news body"_s, u"story text"_s, u"story"_s, u"article"_s, u"copy"_s},
         Need::Expected},
    };
}

Article articleFromRow(const Row &row)
{
    const QString id = row[u"id"_s].trimmed();
    return {id.isEmpty() ? QString::number(row.number) : id, row[u"title"_s].trimmed(), row[u"body"_s]};
}

} // namespace copydesk
