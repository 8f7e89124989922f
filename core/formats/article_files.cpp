#include "core/formats/article_files.h"

#include "core/collections/collections.h"
#include "core/documents/read_document.h"
#include "core/formats/csv.h"
#include "core/formats/text_file.h"
#include "core/library/imports.h"
#include "core/web/plain_text.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

QString firstLinesOf(const QString &path)
{
    constexpr std::size_t Reach = 2000;
    return textOf(TextFile(path).peek(Reach));
}

bool isMindNews(const QString &path)
{
    static const QRegularExpression row(uR"(\AN\d+\t[^\t\n]*\t[^\t\n]*\t)"_s);
    return formatSuffixOf(path) == u"tsv" && row.match(firstLinesOf(path)).hasMatch();
}

/// Excel's "Unicode text" is a table with the name of a document.
bool isTableAsText(const QString &path)
{
    if (formatSuffixOf(path) != u"txt")
        return false;
    QList<QStringList> rows;
    for (const QString &line : firstLinesOf(path).split(u'\n'))
        rows += line.split(u'\t');
    // Prose has commas too, so those count only in the first line.
    rows += rows.first().first().split(QRegularExpression(u"[,;]"_s));
    return findHeaderRow(rows, articleColumns()).known >= 2;
}

} // namespace

Columns articleColumns()
{
    const auto names = [](const QString &list) { return list.split(u", "_s); };
    // A CMS puts its own words around the usual ones.
    const auto among = [](const QString &words) {
        return u"(?:article|story|post|news|page|entry|item|content|web|main|full|field|fields|wp|cms|primary|online)*(?:%1)(?:text|html|rendered|plain|value|raw|name|names|utc|gmt)*"_s
            .arg(words);
    };
    return {
        {u"id"_s, names(u"article id, story id, post id, news id, content id, nid, uuid, guid"_s),
         Need::Optional, among(u"id|identifier|ref|number|no"_s)},
        {u"title"_s, names(u"headline, post title, article title, story title, heading, hed, head"_s),
         Need::Optional, among(u"title|headline|heading|hed"_s)},
        {u"body"_s,
         names(
             u"text, content, body text, article body, article text, full text, post content, news body, story text, story, article, copy"_s),
         Need::Expected, among(u"body|text|content|copy|html|markdown"_s)},
        {u"teaser"_s, names(u"abstract, excerpt, summary, description, post excerpt"_s)},
        {u"url"_s, names(u"canonical url, link, permalink, address, path, page path"_s), Need::Optional,
         among(u"url|link|uri"_s)},
        {u"section"_s,
         names(u"category str, category, categories, desk, channel, vertical, department, genre"_s),
         Need::Optional, among(u"sections?|category|categories"_s)},
        {u"author"_s, names(u"authors, byline, writer, reporter, creator, by"_s), Need::Optional,
         among(u"authors?|byline|writer"_s)},
        {u"date"_s,
         names(
             u"published, publish date, published at, publication date, date published, pub date, published time, post date, created, created at, timestamp"_s),
         Need::Optional,
         among(
             u"(?:first)?(?:publish|published|publication|pub|posted)(?:date|time|at|on)+|date|datetime"_s)},
    };
}

bool isCollection(const QString &source)
{
    return !isWebAddress(source) && (isFolderOrFeed(source) || isTablePath(source) || isTableAsText(source));
}

Table openArticles(const QString &source, const Progress &progress)
{
    if (isWebAddress(source) || isFolderOrFeed(source) || (isDocumentPath(source) && !isTableAsText(source)))
        return {openArticleRecords(source, progress), articleColumns()};
    if (isMindNews(source))
        return {
            openBareTsv(
                source,
                u"id,category,subcategory,title,abstract,url,title entities,abstract entities"_s.split(u',')),
            articleColumns()};
    return {source, articleColumns()};
}

Article articleFromRow(const Table &row)
{
    const QString id = row[u"id"_s].trimmed();
    return {id.isEmpty() ? QString::number(row.number()) : id, row[u"title"_s].trimmed(),
            row.about().isPlainText ? row[u"body"_s] : plainTextOf(row[u"body"_s])};
}

} // namespace copydesk
