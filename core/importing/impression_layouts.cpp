#include "core/importing/impression_layouts.h"

#include "core/error.h"
#include "core/formats/article_files.h"
#include "core/formats/csv.h"
#include "core/formats/text_file.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// The first of the names is the key.
Column logColumn(const QString &names, Need need = Need::Required)
{
    const QStringList all = names.split(u", "_s);
    return {all.front(), all.mid(1), need};
}

Columns logColumnsOf(LogLayout layout)
{
    const Column impression =
        logColumn(u"impression, impression id, request id, slate id, list id"_s, Need::Optional);
    const Column user =
        logColumn(u"user, user id, reader, reader id, visitor, visitor id, uid, client id, user pseudo id"_s);
    const Column time = logColumn(
        u"time, impression time, timestamp, shown at, datetime, event time, event timestamp, date, start"_s);
    switch (layout) {
    case LogLayout::Mind:
        return {impression, user, time, logColumn(u"history"_s, Need::Optional),
                logColumn(u"shown, impressions"_s)};
    case LogLayout::EbNerd:
        return {impression,
                user,
                time,
                logColumn(u"shown, article ids inview"_s),
                logColumn(u"clicked, article ids clicked"_s),
                logColumn(u"seconds, next read time"_s, Need::Optional)};
    case LogLayout::EbNerdHistory:
        return {user, logColumn(u"history, article id fixed"_s), logColumn(u"time, impression time fixed"_s),
                logColumn(u"history_seconds, read time fixed"_s, Need::Optional)};
    case LogLayout::Pens:
        return {user,
                time,
                logColumn(u"history, click news id"_s),
                logColumn(u"history_seconds, dwell time"_s, Need::Optional),
                logColumn(u"clicked, pos"_s),
                logColumn(u"shown, neg"_s),
                logColumn(u"seconds, dwell time pos"_s, Need::Optional)};
    case LogLayout::Plain:
    case LogLayout::Articles:
        break;
    }
    return {
        impression,
        user,
        time,
        logColumn(
            u"article, article id, story id, news id, item id, content id, post id, item, story, url, path"_s),
        logColumn(u"clicked, click, is clicked, was clicked, clicks, label"_s),
        {u"seconds"_s,
         {},
         Need::Optional,
         u"(?:dwell|read|reading|engaged|engagement|duration|timeonpage)(?:time)?(?:s|secs?|seconds|ms|msec|milliseconds|mins?|minutes)?"_s},
        logColumn(u"title, headline"_s, Need::Optional)};
}

bool isMindBehaviours(const QString &path)
{
    constexpr std::size_t Reach = 200;
    static const QRegularExpression row(uR"(\A\d+\t[^\t\n]+\t[^\t\n]*\t(?:N\d|\t))"_s);
    return formatSuffixOf(path) == u"tsv" && row.match(textOf(TextFile(path).peek(Reach))).hasMatch();
}

} // namespace

LogLayout logLayoutOf(const QString &path)
{
    if (isMindBehaviours(path))
        return LogLayout::Mind;
    Columns telling = logColumnsOf(LogLayout::Plain);
    for (const QString &name : {u"article ids inview"_s, u"article id fixed"_s, u"neg"_s, u"impressions"_s})
        telling.push_back({name});
    const Table table(path, telling);
    if (table.has(u"article ids inview"_s))
        return LogLayout::EbNerd;
    if (table.has(u"article id fixed"_s))
        return LogLayout::EbNerdHistory;
    if (table.has(u"neg"_s))
        return LogLayout::Pens;
    if (table.has(u"user"_s) || table.has(u"clicked"_s))
        return table.has(u"impressions"_s) && !table.has(u"article"_s) ? LogLayout::Mind : LogLayout::Plain;
    return openArticles(path).has(u"title"_s) ? LogLayout::Articles : LogLayout::Plain;
}

bool isArticlesOfLog(const QString &path)
{
    try {
        return logLayoutOf(path) == LogLayout::Articles;
    } catch (const Error &) {
        return false; // Its import will say what is wrong.
    }
}

Table openLog(const QString &path, LogLayout layout)
{
    if (isMindBehaviours(path))
        return {openBareTsv(path, u"impression,user,time,history,impressions"_s.split(u',')),
                logColumnsOf(layout)};
    return {path, logColumnsOf(layout)};
}

std::vector<std::string_view> itemsOf(std::string_view cell, bool mayHoldSpaces)
{

    const std::string_view separators = mayHoldSpaces && !cell.starts_with('[') ? "\n" : "\n ,[]'\"";

    std::vector<std::string_view> items;
    for (std::size_t start = 0; start <= cell.size();) {
        const std::size_t end = std::min(cell.find_first_of(separators, start), cell.size());
        if (end > start)
            items.push_back(cell.substr(start, end - start));
        start = end + 1;
    }
    return items;
}

} // namespace copydesk
