#include "ui/shell/file_kinds.h"

#include "core/ratings/team_file.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

bool isCollection(const QFileInfo &file)
{
    static const QStringList suffixes =
        u"atom csv gz json jsonl ndjson parquet rss tsv wxr xls xlsx xml"_s.split(u' ');
    return file.isDir() || suffixes.contains(file.suffix(), Qt::CaseInsensitive);
}

} // namespace

QStringList localFilesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths += url.toLocalFile();
    }
    return paths;
}

QString pageForFiles(const QStringList &paths, const QString &inView)
{
    const QFileInfo first(paths.constFirst());
    if (std::ranges::any_of(paths, hasTeamFileSuffix))
        return u"rate"_s;
    if (first.suffix() == u"copydesk-model")
        return u"models"_s;
    if (paths.size() == 1 && !isCollection(first))
        return inView == u"library" ? inView : u"check"_s;
    return inView == u"check" ? u"library"_s : inView;
}

} // namespace copydesk
