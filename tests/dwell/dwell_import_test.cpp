#include "tests/dwell/newsroom.h"

#include "core/dwell/observed_dwell.h"
#include "core/files.h"
#include "core/json.h"
#include "core/library/models.h"

#include <QTest>
#include <rapidcheck.h>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

QString noticesOf(const ImportOutcome &outcome)
{
    return outcome.notices.join(u'\n');
}

QByteArray googleExport(const char *from, const char *to, int views)
{
    return "# Start date: "_ba + from + "\n# End date: " + to + "\nPage,Views,Avg. Time on Page\n/dam,"
           + QByteArray::number(views) + ",00:01:00\n";
}

} // namespace

class DwellImportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsEachLayout_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<double>("visits");
        QTest::addColumn<double>("q");
        const auto row = [](const char *name, const QByteArray &file, const char *kind, double visits,
                            double q) {
            QTest::newRow(name) << file << QString::fromLatin1(kind) << visits << q;
        };
        const double of95 = std::log2(96) - 1.65;

        row("visits", "article_id,seconds\na,2\na,2\na,2\na,394\n", "single visits", 4, 2.75);
        row("the edges of bins", "article_id,seconds\na,0\na,1\na,7\na,99999\n", "single visits", 4, 4);
        row("milliseconds", "article_id,dwellMs\na,7000\na,6999\n", "in milliseconds", 2, 2.5);
        row("milliseconds by their size", "article_id,duration\na,100000\na,64000\n", "in milliseconds", 2,
            6);
        row("minutes", "article_id,Time (min)\na,1.5\n", "in minutes", 1, 6);
        row("clocks and words", "article_id,duration\na,0:01:35\na,01:35\na,1m 35s\n", "single visits", 3, 6);
        row("counted visits", "article_id,seconds,count\na,2,3\na,394,1\n", "single visits", 4, 2.75);
        row("heartbeats", "url,pageview_id,engaged_time_inc\n/dam,v1,5\n/dam,v2,3\n/?p=12,v1,9\n/dam,v1,10\n",
            "heartbeats", 2, 3);
        row("a running total", "url,pageview_id,cumulative_seconds\n/dam,v1,10\n/dam,v1,20\n/dam,v1,30\n",
            "at their highest", 1, 4);
        row("heartbeats by session", "article_id,session_id,seconds\na,s,5\na,s,5\na,s,5\na,t,3\n",
            "heartbeats", 2, 3);
        row("histograms", "article_id,bin,count\na,1,3\na,8,1\n", "histograms", 4, 2.75);
        row("Parse.ly",
            "URL,Title,Visitors,Views,Engaged minutes,Avg. "
            "minutes\nhttp://x.example/dam/,Dam,6,12,19,3.167\n",
            "totals of engaged time", 12, of95);
        row("Marfeel",
            "url,uniqueUsers,pageViewsTotal,totalEngagementTime,totalDuration,averageEngagementTimePerUser\n/"
            "dam,5,10,950,4000,190\n",
            "totals of engaged time", 10, of95);
        row("GA4 by path",
            "Page path and screen class,Views,Active users,Average engagement time per active "
            "user\n/dam,20,10,190\n",
            "per user to per view", 20, of95);
        row("GA4 by title",
            "Page title and screen class,Views,Active users,Average engagement time per active user\nDAM'S "
            "GATES OPEN AT LAST | The Courier,20,10,190\n",
            "averages", 20, of95);
        row("Plausible", "name,visitors,pageviews,bounce_rate,time_on_page\n/dam,4,3,67,95.0\n",
            "averages of time on page", 3, of95);
        row("one page by two addresses",
            "url,views,avg_seconds\nhttps://www.x.example/dam/amp/?utm_source=a,30,100\n/dam/,10,80\n",
            "averages", 40, of95);
        row("totals that do not say so", "article_id,views,seconds\na,1000,95000\nb,10,700\n", "totals", 1000,
            of95);
        row("PENS",
            "UserID\tClicknewsID\tdwelltime\texposure_time\tpos\tneg\tstart\tend\tdwelltime_pos\n"
            "U1\ta b\t2 50\t\ta\t007\t\t\t394\nU1\ta b\t2 "
            "50\t\tb\t007\t\t\t8\nU2\ta\t2\t\tb\t007\t\t\t9\nU3\tb a\t1 2\t\t007\tb\t\t\t9\n",
            "single visits", 4, 2.75);
    }

    void readsEachLayout()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, kind);
        QFETCH(const double, visits);
        QFETCH(const double, q);
        Newsroom room;
        const ImportOutcome outcome = room.add(file);
        QCOMPARE(outcome.rejections, QStringList());
        VERIFY_CONTAINS(noticesOf(outcome), kind);
        QCOMPARE(room.visits("a"), visits);
        VERIFY_NEAR(room.story("a").q, q, 1e-9);

        const ImportOutcome again = room.add(file, u"copy.csv"_s);
        QCOMPARE(again.duplicate, outcome.added);
        QCOMPARE(again.key, 0);
        QCOMPARE(room.visits("a"), visits);
    }

    void readsAEuropeanSpreadsheet()
    {
        Newsroom room;
        room.add("\xEF\xBB\xBFid;title;seconds\n007;Café shuts;12,5\n");
        QCOMPARE(room.meanSeconds("007"), 12.5);
    }

    void skipsTotalsAndASecondTable()
    {
        Newsroom room;
        const ImportOutcome outcome =
            room.add("# ---\n# Pages\n\nPage,Pageviews,Avg. Time on "
                     "Page\n/,900,00:00:10\n/dam,\"1,204\",00:01:35\n/?p=12,1,00:00:00\n"
                     ",\"2,105\",00:01:00\n\nDay Index,Pageviews\n9/1/14,7\n");
        QCOMPARE(room.visits("a"), 1204);
        QCOMPARE(room.meanSeconds("a"), 95);
        QCOMPARE(room.visits("b"), 0);
        QCOMPARE(outcome.countsText(), u"1 added, 0 updated, 0 duplicate, 0 rejected, 5 skipped"_s);
        VERIFY_CONTAINS(noticesOf(outcome), u"1 row of totals");
        VERIFY_CONTAINS(room.story("a").headline(), u"≈");
    }

    void rejectsBadTimesByRowAndNeverTakesMissingForZero()
    {
        Newsroom room;
        const ImportOutcome outcome = room.add("article_id,seconds\n"_ba + "gone,5\n"_ba.repeated(30)
                                               + "a,100\na,\na,NaN\n\na,-4\na,soon\na,100\n");
        QCOMPARE(room.visits("a"), 2);
        QCOMPARE(room.story("a").q, 6);
        QCOMPARE(outcome.skipped, 2);
        QCOMPARE(outcome.rejected, 32);
        VERIFY_CONTAINS(outcome.rejections.value(0), u"row 36: the time “-4” is negative");
        VERIFY_CONTAINS(noticesOf(outcome), u"Matched 6 of 36 rows (16%)");
        VERIFY_CONTAINS(noticesOf(outcome), u"“gone”");
    }

    void asksForAnUnclearUnit()
    {
        Newsroom room;
        const QByteArray file = "article_id,time\na,1500\na,2500\n";
        VERIFY_CONTAINS(failureOf([&] { room.add(file); }), u"--unit");
        room.add(file, u"export.csv"_s, {.unit = u"milliseconds"_s});
        QCOMPARE(room.meanSeconds("a"), 2);
    }

    void unitesHistoriesThatOverlapAndKeepsNoReader()
    {
        const auto history = [](const QJsonArray &moments, const QJsonArray &times) {
            return jsonLine({{u"user_id"_s, u"reader-5521"_s},
                             {u"article_id_fixed"_s, QJsonArray{u"a"_s, u"a"_s}},
                             {u"impression_time_fixed"_s, moments},
                             {u"read_time_fixed"_s, times}});
        };
        Newsroom room;
        room.add(history({u"2023-05-01T10:00:00"_s, u"2023-05-09T10:00:00"_s}, {2, 2}), u"train.jsonl"_s);
        const ImportOutcome second =
            room.add(history({u"2023-05-09 10:00:00.000"_s, u"2023-05-20 08:00:00.000"_s}, {2, 20}),
                     u"validation.jsonl"_s);
        QCOMPARE(second.countsText(), u"1 added, 0 updated, 1 duplicate, 0 rejected"_s);
        QCOMPARE(room.visits("a"), 3);
        QCOMPARE(room.story("a").q, 2);

        const QString copy = room.scratch.filePath(u"copy.copydesk"_s);
        room.database.backUpTo(copy);
        QVERIFY(!readFile(copy).contains("reader-5521"));
    }

    void countsOverlappingLogsOnce()
    {
        QVERIFY(rc::check([] {
            const auto times =
                *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 5000)));
            const auto end = *rc::gen::inRange<std::size_t>(1, times.size() + 1);
            const auto start = *rc::gen::inRange<std::size_t>(0, end);
            const auto recordOf = [&](qint64 import, std::size_t from, std::size_t to) {
                DwellRecord record{import};
                for (std::size_t visit = from; visit < to; ++visit) {
                    record.tally.addVisits(times[visit]);
                    record.stamps.push_back(stampOf(static_cast<qint64>(visit), times[visit]));
                }
                return record;
            };
            RC_ASSERT(StoryDwell::of({recordOf(1, 0, end), recordOf(2, start, times.size())}, {}).best().bins
                      == recordOf(3, 0, times.size()).tally.bins);
        }));
    }

    void addsMonthsAndKeepsTheLargerOfOverlappingPeriods()
    {
        Newsroom room;
        room.add(googleExport("20250101", "20250131", 100));
        room.add(googleExport("20250115", "20250215", 110));
        QCOMPARE(room.visits("a"), 110);
        const qint64 february = room.add(googleExport("20250201", "20250228", 100)).key;
        QCOMPARE(room.visits("a"), 200);
        undoImport(room.database, february);
        QCOMPARE(room.visits("a"), 110);
    }

    void joinsDailyRowsDayByDay()
    {
        Newsroom room;
        room.add("date,url,views,avg_seconds\n2025-01-01,/dam,10,30\n2025-01-02,/dam,20,30\n");
        room.add("date,url,views,avg_seconds\n2025-01-02,/dam,20,30\n2025-01-03,/dam,40,30\n");
        QCOMPARE(room.visits("a"), 70);
    }

    void knowsALongerUndatedExportFromAnotherMonth()
    {
        Newsroom room;
        room.add("article_id,seconds\na,11\na,52\nb,7\n");
        room.add("article_id,seconds\na,11\na,52\nb,7\na,30\n");
        QCOMPARE(room.visits("a"), 3);
        room.add("article_id,seconds\na,15\nb,70\n");
        QCOMPARE(room.visits("a"), 4);
    }

    void saysWhenVisitsMayCountTwice_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<bool>("isInDoubt");
        const QByteArray visits = "article_id,seconds\na,11\na,52\nb,7\n";
        const QByteArray totals = "url,views,Avg. Time on Page\n/dam,60,00:01:00\n";
        const QByteArray january = googleExport("20250101", "20250131", 100);
        QTest::newRow("visits") << visits << "article_id,seconds\na,52\na,30\n"_ba << true;
        QTest::newRow("totals") << totals << "url,views,Avg. Time on Page\n/dam,70,00:01:10\n"_ba << true;
        QTest::newRow("only one has dates") << totals << january << true;
        QTest::newRow("only one has readers") << visits << "article_id,user_id,seconds\na,u,52\n"_ba << true;
        QTest::newRow("both have dates") << january << googleExport("20250115", "20250215", 110) << false;
        QTest::newRow("other stories") << visits << "article_id,seconds\n007,52\n"_ba << false;
        QTest::newRow("the same rows") << visits << visits << false;
        QTest::newRow("kinds that are never added") << visits << totals << false;
    }

    void saysWhenVisitsMayCountTwice()
    {
        QFETCH(const QByteArray, first);
        QFETCH(const QByteArray, second);
        Newsroom room;
        room.add(first, u"first.csv"_s);
        QTEST(room.add(second).notices.first().startsWith(u"Its visits are added to those of first.csv"),
              "isInDoubt");
    }

    void doesNotAddAHistogramToTheLogThatItCameFrom()
    {
        Newsroom room;
        room.add("article_id,user_id,seconds\na,u,2\na,v,394\n");
        QCOMPARE(room.add("article_id,bin,count\na,1,1\na,8,1\n").duplicate, 2);
        QCOMPARE(room.visits("a"), 2);
    }

    void keepsMeasuresApart()
    {
        Newsroom room;
        const qint64 engaged = room.add("url,views,Engaged minutes\n/dam,60,30\n").key;
        VERIFY_CONTAINS(noticesOf(room.add(googleExport("20250101", "20250131", 100))), u"not mixed");
        QCOMPARE(room.meanSeconds("a"), 30);
        setActiveModel(room.database, ModelKind::Dwell, 1);
        useDwellMeasure(room.database, TimeOnPage);
        QCOMPARE(activeModel(room.database, ModelKind::Dwell), 0);
        QCOMPARE(room.meanSeconds("a"), 60);
        useDwellMeasure(room.database, EngagedTime);
        undoImport(room.database, engaged);
        QCOMPARE(dwellMeasureInUse(room.database), TimeOnPage);
        QCOMPARE(room.visits("a"), 100);
    }

    void createsStoriesButNoSectionPages()
    {
        Newsroom room;
        const ImportOutcome outcome = room.add(
            "URL,Title,Publish date,Section,Views,Engaged minutes\nhttps://x.example/,The "
            "Courier,,,900,100\nhttps://x.example/elections/,Your guide to the election,,,500,90\n"
            "http://x.example/bridge/,Bridge reopens,2024-10-16 "
            "05:00,Roads,20,10\nhttps://x.example/bridge/amp/,Bridge reopens,2024-10-16 05:00,Roads,20,30\n"
            "https://x.example/dam/,A new headline,2024-10-01 05:00,News,5,5\n",
            u"parsely.csv"_s, {.createsArticles = true});
        QCOMPARE(room.database.strings("SELECT title || ', ' || section FROM articles WHERE import = ?",
                                       outcome.key),
                 {u"Bridge reopens, Roads"_s});
        QCOMPARE(room.meanSeconds("x.example/bridge"), 60);
        QCOMPARE(outcome.skipped, 2);
        undoImport(room.database, outcome.key);
        QCOMPARE(room.database.integer("SELECT count(*) FROM articles"), 3);
        QCOMPARE(room.visits("a"), 0);
    }

    void previewsOnlyTheTimeThatItReads()
    {
        Newsroom room;
        const QString path =
            room.scratch.write(u"export.csv"_s, "URL,Views,Minutes,Engaged minutes\n/dam,12,7,19\n");
        ImportRun run(room.database, ImportKind::Dwell, path, {.isPreview = true},
                      [](const QString &, qint64, qint64) {});
        run.perform(importDwell);
        QStringList read;
        for (const ImportPreview::Column &column : run.preview().columns)
            read += column.name;
        read.removeAll(QString());
        QCOMPARE(read, (QStringList{u"URL"_s, u"Engaged minutes"_s, u"Views"_s}));
    }
};

QTEST_GUILESS_MAIN(DwellImportTest)
#include "dwell_import_test.moc"
