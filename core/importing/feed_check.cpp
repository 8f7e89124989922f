#include "core/importing/feed_check.h"

#include "core/assessment/phrasing.h"
#include "core/collections/feed.h"
#include "core/documents/read_document.h"
#include "core/error.h"
#include "core/formats/article_files.h"
#include "core/importing/article_import.h"
#include "core/importing/article_store.h"
#include "core/text/words.h"
#include "core/web/fetch.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

bool holdsStoryOf(Database &database, const CollectedArticle &article)
{
    return database.integer(
               "SELECT count(*) FROM articles WHERE (key = ? OR id = ?) AND NOT is_teaser AND words > 0",
               articleAt(database, article.document.url), article.id)
           > 0;
}

/// Puts the story from an item's page in place of its teaser. Throws Error.
void fetchStory(CollectedArticle &article, const QUrl &feed, const Progress &progress)
{
    constexpr int FewestMoreWords = 20;
    const Document page = readDocument(fetch(QUrl(article.document.url), {.site = feed}, progress));
    if (countWords(page.body) < countWords(article.teaser) + FewestMoreWords)
        throw Error(u"%1 shows no more than the feed does."_s.arg(article.document.url));
    article.teaser.clear();
    article.document.body = page.body;
    for (const auto field : {&Document::title, &Document::author, &Document::section}) {
        if ((article.document.*field).isEmpty())
            article.document.*field = page.*field;
    }
}

void fetchStories(std::vector<CollectedArticle> &articles, const QUrl &feed, ImportRun &run)
{
    // The rest wait for the next check, so that no site is flooded and no check goes on for long.
    constexpr int MostPages = 50;
    constexpr int MostFailures = 10;
    int pages = 0;
    int elsewhere = 0;
    QStringList failures;
    for (CollectedArticle &article : articles) {
        if (!article.document.body.isEmpty() || article.document.url.isEmpty() || !article.problem.isEmpty()
            || holdsStoryOf(run.database(), article))
            continue;
        if (!isSameSite(QUrl(article.document.url), feed)) {
            ++elsewhere;
            continue;
        }
        if (++pages > MostPages || failures.size() == MostFailures)
            break;
        try {
            fetchStory(article, feed, run.progress());
        } catch (const Error &failure) {
            failures += messageOf(failure);
        }
    }
    if (elsewhere > 0)
        run.notice(u"Not fetched, being on other sites than the feed's: %1."_s.arg(
            countText(elsewhere, u"page"_s, u"pages"_s)));
    if (!failures.isEmpty())
        run.notice(u"No story came from %1. %2"_s.arg(countText(failures.size(), u"page"_s, u"pages"_s),
                                                      failures.front()));
}

void importFeed(ImportRun &run, bool fetchesPages)
{
    const Fetched fetched = fetch(QUrl(run.source()), {}, run.progress());
    const auto feed = openFeed(fetched);
    std::vector<CollectedArticle> articles;
    while (auto article = feed->nextArticle())
        articles.push_back(std::move(*article));
    if (fetchesPages)
        fetchStories(articles, fetched.url, run);
    importArticlesFrom(run, {std::make_unique<ArticleList>(feed->about.name, feed->about.unit,
                                                           std::move(articles), feed->about.notices),
                             articleColumns()});
}

} // namespace

QString FeedCheck::text() const
{
    return failure.isEmpty()
               ? (QStringList{outcome.countsText() + u'.'} + outcome.notices + outcome.rejections.mid(0, 1))
                     .join(u' ')
               : failure;
}

FeedCheck checkFeed(Database &database, const Feed &feed, const Progress &progress)
{
    FeedCheck check{.url = feed.url};
    ImportRun run(database, ImportKind::Articles, feed.url, {}, progress);
    try {
        run.perform([&](ImportRun &begun) { importFeed(begun, feed.fetchesPages); });
        check.outcome = run.outcome();
    } catch (const Error &failure) {
        check.failure = messageOf(failure);
    }
    recordFeedCheck(database, feed.url, check.text());
    return check;
}

} // namespace copydesk
