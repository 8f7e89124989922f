#include "core/collections/collections.h"

#include "core/collections/feed.h"
#include "core/collections/folder.h"
#include "core/documents/read_document.h"
#include "core/library/imports.h"
#include "core/web/fetch.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace copydesk {

namespace {

std::unique_ptr<ArticleRecords> recordOfDocument(const QString &name, const Document &document)
{
    return std::make_unique<ArticleList>(name, u"document"_s,
                                         std::vector{CollectedArticle{.document = document, .position = 1}},
                                         document.notices);
}

} // namespace

bool isFolderOrFeed(const QString &path)
{
    constexpr qint64 Opening = 8192;
    static const QStringList feedSuffixes{u"xml"_s, u"rss"_s, u"atom"_s, u"rdf"_s, u"wxr"_s};
    const QFileInfo info(path);
    if (info.isDir() || feedSuffixes.contains(info.suffix(), Qt::CaseInsensitive))
        return true;
    QFile file(path);
    return info.isFile() && file.open(QIODevice::ReadOnly) && isFeed(file.read(Opening));
}

std::unique_ptr<ArticleRecords> openArticleRecords(const QString &source, const Progress &progress)
{
    if (isWebAddress(source)) {
        const Fetched fetched = fetch(QUrl(source), {}, progress);
        return isFeed(fetched.bytes) ? openFeed(fetched) : recordOfDocument(source, readDocument(fetched));
    }
    if (QFileInfo(source).isDir())
        return openFolder(source, progress);
    return isFolderOrFeed(source) ? openFeed(source) : recordOfDocument(source, readDocument(source));
}

} // namespace copydesk
