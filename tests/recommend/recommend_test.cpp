#include "core/digest.h"
#include "core/files.h"
#include "core/importing/import_run.h"
#include "core/json.h"
#include "core/library/click_logs.h"
#include "core/library/database.h"
#include "core/library/models.h"
#include "core/recommend/click_log.h"
#include "core/recommend/ranking_metrics.h"
#include "core/scoring/model_file.h"
#include "tests/support/support.h"

#include <QTest>
#include <rapidcheck.h>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

RankingMetrics metricsOfClicks(const std::vector<int> &clicks, const std::vector<double> &scores)
{
    std::vector<RankedArticle> articles;
    articles.reserve(clicks.size());
    for (std::size_t index = 0; index < clicks.size(); ++index)
        articles.push_back({scores[index], clicks[index] != 0, static_cast<double>(index), index % 3 == 0});
    return metricsOf(articles).value_or(RankingMetrics{});
}

/// A library of its own, and the command line on it.
struct Site {
    Scratch scratch;
    QString library = scratch.filePath(u"site.copydesk"_s);

    CliRun run(const QString &words, const QStringList &more = {}) const
    {
        return runCli(QStringList{u"--library"_s, library} + words.split(u' ') + more);
    }
    QJsonObject json(const QString &words, const QStringList &more = {}) const
    {
        const CliRun result = run(words + u" --format json"_s, more);
        if (result.exitCode != 0)
            qWarning("%s", qPrintable(result.messages));
        return result.jsonLines().value(0);
    }
    QString news() const
    {
        return scratch.write(u"news.tsv"_s,
                             "N1\tnews\t\tFerry fares rise\t\t\t[]\t[]\nN2\tnews\t\tBridge opens "
                             "\"late\t\t\t[]\t[]\nN3\tnews\t\tTunnel floods again\t\t\t[]\t[]\n");
    }
    ClickLog log() const
    {
        Database database(library);
        return ClickLog::load(database);
    }
    QString idsOf(const ClickLog &log, const models::ArticleNumbers &numbers) const
    {
        Database database(library);
        QStringList ids;
        for (const std::int32_t number : numbers)
            ids += database.strings("SELECT id FROM articles WHERE key = ?", log.articleKeys[number]);
        return ids.join(u' ');
    }
    qint64 weightsDigest() const
    {
        Database database(library);
        return storedModel(database, activeModel(database, ModelKind::Recommender)).fingerprint();
    }
};

} // namespace

class RecommendTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        const CliRun run = runCli({u"recommender"_s, u"simulate"_s, u"--impressions=1500"_s,
                                   u"--format=json"_s, u"--out"_s, m_simulated.library});
        QVERIFY2(run.exitCode == 0, qPrintable(run.messages));
        VERIFY_NEAR(run.jsonLines().value(0)[u"clicks_per_impression"].toDouble(), 1.58, 0.08);
        VERIFY_NEAR(run.jsonLines().value(0)[u"mean_q"].toDouble(), 6.72, 0.3);
        m_trained = m_simulated.json(u"recommender train --mu 4"_s);
    }

    void tiesGetTheMeanOverTheirOrders()
    {
        for (const std::vector<int> &clicks : {std::vector{1, 0, 0, 0}, {0, 0, 1, 0}}) {
            const RankingMetrics metrics = metricsOfClicks(clicks, {1, 1, 1, 1});
            QCOMPARE(metrics[RankingMetric::Auc], 0.5);
            QCOMPARE(rounded(metrics[RankingMetric::Mrr]), 0.5208);
            QCOMPARE(rounded(metrics[RankingMetric::Ndcg5]), 0.6404);
        }
    }

    void metricsFollowTheirDefinitions()
    {
        const RankingMetrics twoClicks = metricsOfClicks({1, 0, 1}, {.9, .8, .7});
        QCOMPARE(rounded(twoClicks[RankingMetric::Mrr]), 0.6667);
        QCOMPARE(rounded(twoClicks[RankingMetric::Ndcg5]), 0.9197);
        const RankingMetrics seven = metricsOfClicks({1, 0, 0, 0, 0, 0, 0}, {7, 6, 5, 4, 3, 2, 1});
        QCOMPARE(seven, (RankingMetrics{1, 1, 1, 1, 2, 3, 2, 3}));
        QVERIFY(!metricsOf({{1, false}, {2, false}}));
        QVERIFY(!metricsOf({{1, true}, {2, true}}));
    }

    void aucIsTheShareOfPairsInTheRightOrder()
    {
        QVERIFY(rc::check([] {
            auto clicks = *rc::gen::container<std::vector<int>>(rc::gen::element(0, 0, 1));
            clicks.insert(clicks.end(), {0, 1});
            const auto scores =
                *rc::gen::container<std::vector<double>>(clicks.size(), rc::gen::element(0.0, 1.0, 2.0, 3.0));
            double right = 0;
            double pairs = 0;
            for (std::size_t pair = 0; pair < clicks.size() * clicks.size(); ++pair) {
                const std::size_t one = pair / clicks.size();
                const std::size_t other = pair % clicks.size();
                const double counts = clicks[one] > clicks[other] ? 1 : 0;
                pairs += counts;
                right += counts * (std::clamp(scores[one] - scores[other], -1.0, 1.0) + 1) / 2;
            }
            RC_ASSERT(std::abs(metricsOfClicks(clicks, scores)[RankingMetric::Auc] - right / pairs) < 1e-9);
        }));
    }

    void oneReadersImpressionsAreNotIndependentEvidence()
    {
        const Interval once = meanOverImpressions(std::vector{0.0, 1.0}, std::vector<qint64>{1, 2});
        const Interval twice =
            meanOverImpressions(std::vector{0.0, 0.0, 1.0, 1.0}, std::vector<qint64>{1, 1, 2, 2});
        QCOMPARE(once.high, 0.5 + 1.96 * 0.5);
        QCOMPARE(twice.high, once.high);
    }

    void readsMindInEitherOrderAndCountsWhatIsBad()
    {
        const Site site;
        const QString behaviors = site.scratch.write(
            u"behaviors.tsv"_s,
            "1\tU7001\t11/9/2019 2:14:46 PM\tN1 N99\tN2-1 N3-0\n2\tU7002\t11/10/2019 9:00:00 AM\t\tN1-1 N2-0 "
            "N98-0\n3\tU7001\t11/10/2019 1:00:00 PM\tN1\tN1-0 N3-0\n4\tU7001\tsoon\tN1\tN2-1 N3-0\n");
        VERIFY_CONTAINS(site.run(u"import impressions"_s, {behaviors}).messages,
                        u"Import the articles first"_s);
        const CliRun run = site.run(u"import impressions"_s, {behaviors, site.news()});
        QCOMPARE(run.output, "6 added, 0 updated, 0 duplicate, 1 rejected.\n");
        VERIFY_CONTAINS(run.messages, u"2 unknown articles"_s);
        VERIFY_CONTAINS(run.messages, u"“soon” is not a time"_s);
        QCOMPARE(site.json(u"import impressions"_s, {behaviors})[u"duplicate"], 3);

        const ClickLog log = site.log();
        QCOMPARE(log.shownAt[0], QDateTime({2019, 11, 9}, {14, 14, 46}, Qt::UTC).toMSecsSinceEpoch());
        QCOMPARE(site.idsOf(log, log.impressions[0].history), u"N1"_s);
        QCOMPARE(site.idsOf(log, log.impressions[2].history), u"N1 N2"_s);
        QVERIFY(!readFile(site.library).contains("U7001"));

        const QJsonObject report = site.json(u"recommender train"_s);
        VERIFY_CONTAINS(jsonText(report), u"1 used, 1 skipped"_s);
        QCOMPARE(report[u"test"][u"empty_histories"], 1);
        for (std::size_t metric = 0; metric < RankingMetric::Count; ++metric)
            QVERIFY(report[RankingMetric::keyOf(metric)].isDouble());
        VERIFY_CONTAINS(site.run(u"recommender train --quality observed"_s).messages,
                        u"Use predicted dwell"_s);
    }

    void gathersAPlainTablesRowsInAnyOrder()
    {
        const Site site;
        const QString table = site.scratch.write(
            u"log.csv"_s, "Impression ID;Reader;Timestamp;Story;Clicked;Dwell (ms)\na;ann;02/03/2026 "
                          "10:00;N1;yes;1500,5\nb;ann;03/03/2026 10:00;N2;1;\na;ann;02/03/2026 "
                          "10:00;N2;no;\nb;ann;03/03/2026 10:00;N3;0;\nb;ann;03/03/2026 "
                          "10:00;N9;0;\nb;ann;03/03/2026 10:00;N1;perhaps;\n");
        VERIFY_CONTAINS(site.run(u"import impressions"_s, {site.news(), table}).messages, u"--dates"_s);
        const QJsonObject outcome = site.json(u"import impressions --dates day-first"_s, {table});
        QCOMPARE(outcome[u"added"], 4);
        QCOMPARE(outcome[u"rejected"], 2);
        const ClickLog log = site.log();
        QCOMPARE(log.impressions.size(), 2);
        QCOMPARE(site.idsOf(log, log.impressions[1].history), u"N1"_s);
        QCOMPARE(site.idsOf(log, log.impressions[1].ignored), u"N3"_s);
        QCOMPARE(log.visits.at(0).seconds, 1.5005F);

        Database database(site.library);
        undoImport(database, outcome[u"imports"][0].toInteger());
        QCOMPARE(clickLogExtent(database).impressions, 0);
    }

    void countsAVisitOnceThoughEbNerdRepeatsIt()
    {
        const Site site;
        QStringList files;
        for (const QString &name : u"behaviors articles history later-history"_s.split(u' '))
            files += fixturePath(u"ebnerd/%1.parquet"_s.arg(name));
        QCOMPARE(site.json(u"import impressions"_s, files)[u"rejected"], 0);
        const ClickLog log = site.log();
        QCOMPARE(site.idsOf(log, log.impressions[0].history), u"1 3"_s);
        QCOMPARE(site.idsOf(log, log.impressions[1].history), u"1 3 2"_s);
        QCOMPARE(site.idsOf(log, log.impressions[1].clicked), u"4"_s);
        QCOMPARE(log.visits.size(), 2);
    }

    void readsPens()
    {
        const Site site;
        const QString news = site.scratch.write(
            u"news.tsv"_s, "News ID\tCategory\tTopic\tHeadline\tNews body\tTitle entity\tEntity "
                           "content\nN1\tnews\tsea\tFerry\tText.\t{}\t{}\nN2\tnews\tsea\tBridge\tText.\t{}\t{"
                           "}\nN3\tnews\tsea\tTunnel\tText.\t{}\t{}\n");
        const QString train = site.scratch.write(
            u"train.tsv"_s,
            "UserID\tClicknewsID\tdwelltime\texposure_time\tpos\tneg\tstart\tend\tdwelltime_"
            "pos\nU1\tN1\t15\t6/1/2019 5:10:01 AM\tN2\tN3\t7/3/2019 6:43:49 AM\t7/3/2019 7:06:06 "
            "AM\t34\nU1\tN1 N2\t15 34\t\tN3\tN1\t7/4/2019 6:43:49 AM\t7/4/2019 7:06:06 AM\t3\n");
        QCOMPARE(site.json(u"import impressions"_s, {news, train})[u"added"], 5);
        const ClickLog log = site.log();
        QCOMPARE(log.shownAt[1] - log.shownAt[0], MillisecondsPerDay);
        QCOMPARE(log.impressions[0].historyDwell, std::vector{4.F});
        QCOMPARE(site.idsOf(log, log.impressions[0].ignored), u"N3"_s);
        QCOMPARE(log.visits.size(), 3);
    }

    void leavesOutTheLatestWholeDays()
    {
        const auto firstTestDay = [](int days, const std::vector<qint64> &strays = {}) {
            ClickLog log;
            for (qint64 step = 50; step < days * 100LL; ++step)
                log.shownAt.push_back(step * MillisecondsPerDay / 100);
            log.shownAt.insert(log.shownAt.end(), strays.begin(), strays.end());
            return static_cast<double>(log.testStart(EndOfTime, {})) / MillisecondsPerDay;
        };
        QCOMPARE(firstTestDay(13), 12);
        QCOMPARE(firstTestDay(14), 7);
        QCOMPARE(firstTestDay(6, {900 * MillisecondsPerDay}), 5);
        QCOMPARE(firstTestDay(1), 0.9);
    }

    void qualityRecShowsFewerOfTheWorstArticles()
    {
        VERIFY_CONTAINS(m_trained[u"summary"].toString(), u"Simulated"_s);
        const QJsonObject methods = m_trained[u"methods"].toObject();
        QCOMPARE(m_trained[u"quality"], u"observed"_s);
        QCOMPARE(methods[u"random"][u"auc"], 0.5);
        QVERIFY(methods[u"nrms"][u"intervals"][u"auc"][0].toDouble() > 0.5);
        QVERIFY(m_trained.value(u"against_nrms")[u"lq@5"][u"high"].toDouble() < 0);
        const QJsonObject evaluated = m_simulated.json(u"recommender evaluate"_s);
        QCOMPARE(evaluated[u"methods"].toObject(), methods);
    }

    void nothingOfTheTestPeriodReachesTraining()
    {
        const Site changed;
        Database(m_simulated.library).backUpTo(changed.library);
        Database database(changed.library);
        const qint64 start = changed.log().testStart(EndOfTime, {});
        QVERIFY(database.run("UPDATE impressions SET clicked = substr(shown, 1, 4), seconds = ?, "
                             "history_seconds = x'' WHERE shown_at >= ?",
                             Blob::of(std::array{1.F}), start)
                > 0);
        QByteArray undated = "article_id,seconds\n";
        for (int visit = 0; visit < 4800; ++visit)
            undated += "made-up-" + QByteArray::number(1 + visit % 480) + ',' + QByteArray::number(visit % 97)
                       + '\n';
        QCOMPARE(changed.run(u"import dwell"_s, {changed.scratch.write(u"undated.csv"_s, undated)}).exitCode,
                 0);

        QVERIFY(changed.json(u"recommender train --mu 4"_s)[u"auc"] != m_trained[u"auc"]);
        QCOMPARE(changed.weightsDigest(), m_simulated.weightsDigest());
    }

    void ranksForNamedReadersAndNewcomers()
    {
        const QString candidates =
            m_simulated.scratch.write(u"ids.txt"_s, "made-up-1\r\nmade-up-2\r\nmade-up-3\r\nlost\r\n");
        const CliRun run = m_simulated.run(
            u"recommender rank --top 2 --reader reader-3 --reader stranger --candidates"_s, {candidates});
        VERIFY_CONTAINS(run.messages, u"1 candidate"_s);
        const QList<QJsonObject> lists = run.jsonLines();
        QCOMPARE(lists.size(), 2);
        QCOMPARE(lists[1][u"reader"], u"stranger"_s);
        const QJsonArray articles = lists[1][u"articles"].toArray();
        QCOMPARE(articles.size(), 2);
        QVERIFY(articles[0][u"score"].toDouble() > articles[1][u"score"].toDouble());
    }

    void thePapersPresetTrainsAndIsKept()
    {
        const Site site;
        const QString table =
            site.scratch.write(u"log.csv"_s, "user,time,article,clicked\nann,2026-03-01,N1,1\nann,2026-03-01,"
                                             "N2,0\nann,2026-03-02,N2,1\nann,2026-03-02,N3,0\n");
        site.run(u"import impressions"_s, {site.news(), table});
        const QJsonValue auc = site.json(u"recommender train --preset paper --epochs 1"_s)[u"auc"];
        QVERIFY(auc.isDouble());
        QCOMPARE(site.json(u"recommender evaluate"_s)[u"auc"], auc);
    }

private:
    Site m_simulated;
    QJsonObject m_trained;
};

QTEST_GUILESS_MAIN(RecommendTest)
#include "recommend_test.moc"
