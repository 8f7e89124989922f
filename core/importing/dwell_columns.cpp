#include "core/importing/dwell_columns.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Columns dwellColumns()
{
    const auto column = [](const char *key, const char *names, const QString &pattern = {}) {
        return Column{QString::fromLatin1(key), QString::fromLatin1(names).split(u", "_s, Qt::SkipEmptyParts),
                      Need::Optional, pattern};
    };
    const QString time =
        u".*(?:dwell|duration|seconds|minutes|(?:engaged|engagement|attention|active|read|reading|view)time|time(?:onpage|spent)).*"_s;
    const QString mean = u"(?:avg|average|mean)"_s;
    const QString perUser = u"per(?:active)?(?:user|visitor)"_s;
    return {
        column("article_id", "article id fixed, clicknewsid, story id, post id, news id, content id, item "
                             "id, article, story, id"),
        column("url",
               "page path and screen class, page path, page path query string, page url, canonical url, page "
               "location, page, path, pathname, link, permalink, address, name",
               u"(?:page|article|story|post)(?:url|path|link).*"_s),
        column("title", "headline, page title, page title and screen class, page title and screen name, post "
                        "title, article title, story title"),
        column(
            "seconds",
            "dwell seconds, dwell, dwell time, read time, read time fixed, engaged time inc, engagement time "
            "msec, engaged seconds, engaged time, time on page, duration, milliseconds, ms, minutes, secs, "
            "increment, inc, heartbeat",
            u"(?!.*(?:avg|average|mean|median|total|cumulative|%1|video))(?:%2|time(?:in)?(?:ms|s|sec|secs|min)|.*(?:msec|millis)|(?:engaged|active|attention)(?:ms|s|sec|secs))"_s
                .arg(perUser, time)),
        column("average",
               "avg time on page, average engagement time per page, average time on page, avg seconds, "
               "average seconds, mean seconds, avg time, average time",
               u"(?!.*(?:%1|session|vis$|avgminutes$|averageengagementtime$))(?=.*(?:%2|perview|perpage))%3"_s
                   .arg(perUser, mean, time)),
        column("per_user",
               "average engagement time per active user, average engagement time per user, average "
               "engagement time, avg minutes",
               u"(?=.*%1)%2"_s.arg(perUser, time)),
        column("total",
               "engaged minutes, total engagement time, total engaged time, user engagement, user engagement "
               "duration, total seconds, total time",
               u"(?=.*(?:total|cumulative)|sum)(?!.*video)"_s + time),
        column("views", "pageviews, page views total, screen page views, total views, visits, reads"),
        column("users", "active users, visitors, unique users, unique visitors, total users, readers"),
        column("bin", "dwell bin, bucket"),
        column("count", "n, frequency, cnt"),
        column("page_view", "page view id, pvid, pv id, view id, visit id"),
        column(
            "reader",
            "user id, reader id, visitor id, user pseudo id, client id, session id, user, visitor, session"),
        column("date",
               "impression time fixed, impression time, exposure time, timestamp, event timestamp, event "
               "time, ts action, ts, visited at, viewed at, started at, datetime, day, event date"),
        column("body", "text, body text, article body, article text, full text"),
        column("section", "category, desk"),
        column("author", "authors, byline"),
        column("published",
               "publish date, published at, publication date, pub date, published time, date published"),
        column("second_id", "pos"),
        column("second_time", "dwelltime pos"),
    };
}

} // namespace copydesk
