#include "app/cli/command.h"
#include "core/error.h"
#include "core/importing/feed_check.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/report/report.h"
#include "core/text_table.h"

#include <QThread>

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

using FeedPrinter = std::function<void(const QString &, const QJsonObject &)>;

std::vector<FeedCheck> checkFeeds(Database &database, bool onlyDue)
{
    std::vector<FeedCheck> checks;
    for (const Feed &feed : watchedFeeds(database)) {
        if (!onlyDue || feed.isDue())
            checks.push_back(checkFeed(database, feed, reportProgress));
    }
    return checks;
}

void printFeedChecks(const std::vector<FeedCheck> &checks, const FeedPrinter &printAs)
{
    QString text;
    ImportOutcome total;
    QJsonArray feeds;
    for (const FeedCheck &check : checks) {
        text += printable(u"%1: %2"_s.arg(check.url, check.text())) + u'\n';
        total.add(check.outcome);
        QJsonObject json = toJson(check.outcome);
        json[u"url"] = check.url;
        json[u"failure"] = check.failure.isEmpty() ? QJsonValue() : check.failure;
        feeds += json;
    }
    printAs(text, {{u"added"_s, total.added}, {u"updated"_s, total.updated}, {u"feeds"_s, feeds}});
}

QString noFeedsText()
{
    return u"The library watches no feed. Add one with: feeds add URL"_s;
}

void requireFeeds(Database &database)
{
    if (watchedFeeds(database).empty())
        throw Error(noFeedsText());
}

void declareFeedsAdd(CLI::App &command, const Globals &globals)
{
    auto feed = std::make_shared<Feed>();
    command.add_option("URL", feed->url, "The address of an RSS or Atom feed")->required();
    command.add_option("--minutes", feed->minutes, "How often to check it")
        ->check(wholeNumber(1, 10'080))
        ->capture_default_str();
    command.add_flag("--fetch-pages", feed->fetchesPages,
                     "Where an item has only a teaser, read its page, if that is on the feed's site");
    addExamples(command, {{"Check a feed every quarter of an hour",
                           "--library desk.copydesk feeds add https://news.example/feed --minutes 15"}});
    command.callback([feed, &globals] {
        Database database = globals.database();
        watchFeed(database, *feed);
        tell(u"Added. It is checked while the window is open, or by: feeds check, feeds watch"_s);
    });
}

void declareFeedsRemove(CLI::App &command, const Globals &globals)
{
    auto url = std::make_shared<QString>();
    command.add_option("URL", *url, "The feed's address")->required();
    addExamples(command,
                {{"Stop watching it", "--library desk.copydesk feeds remove https://news.example/feed"}});
    command.callback([url, &globals] {
        Database database = globals.database();
        if (!stopWatchingFeed(database, *url))
            throw Error(u"The library does not watch %1. See: feeds list"_s.arg(*url));
        tell(u"Removed. Its articles stay."_s);
    });
}

void declareFeedsList(CLI::App &command, const Globals &globals)
{
    addExamples(command, {{"See whether any has failed", "--library desk.copydesk feeds list"}});
    command.callback([printAs = addReportFormat(command), &globals] {
        Database database = globals.database();
        Report::Section table{
            .header = {u"feed"_s, u"minutes"_s, u"fetches pages"_s, u"last check"_s, u"outcome"_s}};
        QJsonArray feeds;
        for (const Feed &feed : watchedFeeds(database)) {
            const QString checked = feed.checkedAt.toUTC().toString(Qt::ISODate);
            table.rows += Cells{feed.url, Cell::count(feed.minutes), feed.fetchesPages ? u"yes"_s : u"no"_s,
                                checked, feed.outcome};
            feeds += QJsonObject{{u"url"_s, feed.url},
                                 {u"minutes"_s, feed.minutes},
                                 {u"fetches_pages"_s, feed.fetchesPages},
                                 {u"checked"_s, checked},
                                 {u"outcome"_s, feed.outcome}};
        }
        printAs(feeds.isEmpty() ? noFeedsText() + u'\n' : toText({{}, {table}}), {{u"feeds"_s, feeds}});
    });
}

void declareFeedsCheck(CLI::App &command, const Globals &globals)
{
    const CLI::Option *due = command.add_flag("--due")->description("Only the feeds whose time has come");
    addExamples(command, {{"From cron, check those whose time has come",
                           "--library desk.copydesk feeds check --due"}});
    command.callback([due, printAs = addReportFormat(command), &globals] {
        Database database = globals.database();
        requireFeeds(database);
        const auto checks = checkFeeds(database, due->count() > 0);
        printFeedChecks(checks, printAs);
        if (!std::ranges::all_of(checks, &QString::isEmpty, &FeedCheck::failure))
            throw Error(u"Not every feed could be read."_s);
    });
}

void declareFeedsWatch(CLI::App &command, const Globals &globals)
{
    addExamples(command, {{"Print a line of JSON after each check",
                           "--library desk.copydesk feeds watch --format json"}});
    command.callback([printAs = addReportFormat(command), &globals] {
        Database database = globals.database();
        requireFeeds(database);
        for (;; QThread::sleep(1)) {
            throwIfCancelled();
            if (const auto checks = checkFeeds(database, true); !checks.empty())
                printFeedChecks(checks, printAs);
        }
    });
}

} // namespace

void declareFeeds(CLI::App &command, const Globals &globals)
{
    command.require_subcommand(1);
    declareFeedsAdd(*command.add_subcommand("add", "Watch a feed, or change how it is watched"), globals);
    declareFeedsRemove(*command.add_subcommand("remove", "Stop watching a feed; its articles stay"), globals);
    declareFeedsList(*command.add_subcommand("list", "Show the feeds and how their last checks went"),
                     globals);
    declareFeedsCheck(*command.add_subcommand("check", "Import what is new, once"), globals);
    declareFeedsWatch(*command.add_subcommand("watch", "Check each feed on its timer, until interrupted"),
                      globals);
    addExamples(command, {{"Watch a feed", "--library desk.copydesk feeds add https://news.example/feed"},
                          {"Import what is new in it", "--library desk.copydesk feeds check"}});
}

} // namespace copydesk::cli
