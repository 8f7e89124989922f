#include "tests/dwell/newsroom.h"

#include "core/dwell/dwell_shapes.h"
#include "core/dwell/observed_dwell.h"
#include "core/json.h"
#include "core/library/models.h"
#include "models/dwell/dwell_regression.h"
#include "tests/support/simulated_visits.h"

#include <QTest>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

class DwellModelTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void refitsTheOffsetOfAveragesOnVisits()
    {
        Newsroom room;
        room.add("article_id,views,avg_seconds\na,50,63\n");
        VERIFY_NEAR(room.story("a").q, 6 - 1.65, 1e-9);
        QByteArray visits = "article_id,title,seconds\n";
        for (int story = 0; story < 20; ++story)
            visits += ("s" + QByteArray::number(story) + ",One of many stories,15\n").repeated(10);
        room.add(visits, u"visits.csv"_s, {.createsArticles = true});
        VERIFY_NEAR(room.story("a").q, 6, 1e-9);
    }

    void givesFewVisitsAWideInterval()
    {
        DwellTally few;
        few.addVisits(100, 3);
        DwellTally many;
        many.addBin(4, 500);
        many.addBin(8, 500);
        QVERIFY(few.margin() > 1);
        VERIFY_NEAR(many.margin(), 1.96 * 2 / std::sqrt(1000), 1e-3);
    }

    void shapesADistributionAroundAnyQ()
    {
        const DwellShapes shapes =
            DwellShapes::of(std::vector<DwellShapes::Knot>(20, {5, {{0.5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.5}}}));
        for (const double q : {0.5, 5.0, 9.0})
            VERIFY_NEAR(shapes.at(q).q(), q, 1e-6);
        QVERIFY(shapes.at(6).shares[0] > 0.3 && shapes.at(6).shares[6] < 0.01);
    }

    void regressionLearnsACurveAndSurvivesSaving()
    {
        using models::DwellInput;
        std::vector<DwellInput> inputs;
        std::vector<models::DwellLabel> labels;
        for (int story = 0; story < 200; ++story) {
            const float length = 6 + static_cast<float>(story % 50) / 10;
            const auto topic = static_cast<float>(story / 50 % 2);
            inputs.push_back({{{{topic, -topic}, {}, {}, {length}}}});
            labels.push_back({std::min(length, 9.F) / 2 + topic, 100});
        }
        const auto fitted = models::DwellRegression::fit(inputs, labels);
        const auto loaded = models::DwellRegression::fromBytes(fitted.bytes());
        const DwellInput draft{{{{1, -1}, {}, {}, {7}}}};
        VERIFY_NEAR(fitted.predict(draft), 4.5, 0.1);
        QCOMPARE(loaded.predict(draft), fitted.predict(draft));
        VERIFY_NEAR(loaded.predict({{{{0, 0}, {}, {}, {15}}}}), 4.5, 0.15);
        VERIFY_NEAR(loaded.predict({{{{1, -1}}}}) - loaded.predict(DwellInput()), 0.5, 0.05);
        QVERIFY(!loaded.reads(DwellInput::Body));
        QVERIFY(
            !failureOf([&] { models::DwellRegression::fromBytes(fitted.bytes().substr(0, 300)); }).isEmpty());
    }

    void correlatesDwellWithRatedQuality()
    {
        const Scratch scratch;
        const QStringList library{u"--library"_s, scratch.filePath(u"desk.copydesk"_s)};
        QByteArray ratings = "article_id,rater,quality\n";
        for (int story = 0; story < 64; ++story)
            ratings += 's' + QByteArray::number(story) + (story % 2 == 0 ? ",A,4\n" : ",A,2\n");
        runCli(library
               + QStringList{u"import"_s, u"dwell"_s, u"--create-articles"_s,
                             scratch.write(u"visits.csv"_s, simulatedVisits(20, 300))});
        const CliRun rated = runCli(
            library + QStringList{u"import"_s, u"ratings"_s, scratch.write(u"ratings.csv"_s, ratings)});
        QVERIFY2(rated.exitCode == 0, qPrintable(rated.messages));
        const QJsonObject study =
            runCli(library + QStringList{u"study"_s, u"--format"_s, u"json"_s}).jsonLines().value(0);
        for (const QString &measure : {u"mean"_s, u"mean_log"_s, u"q"_s})
            QVERIFY(study[u"dwell"][measure][u"high"].toDouble() < -0.9);
    }

    void trainsOnlyWhereReadersShowSomething()
    {
        const Scratch scratch;
        const auto run = [&](const QString &library, const QStringList &arguments,
                             const QByteArray &input = {}) {
            return runCli(QStringList{u"--library"_s, scratch.filePath(library)} + arguments, input);
        };
        const auto trainOn = [&](const QString &library, const QByteArray &visits) {
            run(library,
                {u"import"_s, u"dwell"_s, u"--create-articles"_s, scratch.write(u"visits.csv"_s, visits)});
            return run(library, {u"train"_s, u"dwell"_s, u"--format"_s, u"json"_s}).jsonLines().value(0);
        };
        const auto estimateOf = [&](const QByteArray &headline) {
            return run(u"a"_s, {u"score"_s, u"-"_s, u"--format"_s, u"jsonl"_s}, headline)
                .jsonLines()
                .value(0)
                .value(u"dwell")
                .toObject();
        };

        VERIFY_CONTAINS(run(u"a"_s, {u"train"_s, u"dwell"_s}).messages, u"needs 20 stories");
        const QJsonObject report = trainOn(u"a"_s, simulatedVisits(300, 20));
        QVERIFY(report[u"activated"].toBool());
        QVERIFY(report[u"model"][u"pearson"][u"value"].toDouble() > 0.9);
        QVERIFY(report[u"distribution"][u"lead"][u"low"].toDouble() > 0);
        const QJsonObject council = estimateOf("Council delays vote on harbour budget");
        QVERIFY(council[u"q"].toDouble()
                > estimateOf("Striker scores twice in cup final")[u"q"].toDouble() + 1.5);
        VERIFY_CONTAINS(council[u"fitted_on"].toString(), u"headlines of 64 stories");

        const QJsonObject listed =
            run(u"a"_s, {u"list"_s, u"--sort"_s, u"dwell"_s, u"--format"_s, u"jsonl"_s}).jsonLines().value(0);
        VERIFY_NEAR(listed[u"dwell"][u"q"].toDouble(),
                    estimateOf(listed[u"title"].toString().toUtf8())[u"q"].toDouble(), 0.01);
        QCOMPARE(listed[u"observed"][u"visits"].toInt(), 20);

        // With nothing new to test on, the active model stays. Readers who have changed their ways replace
        // it.
        VERIFY_CONTAINS(trainOn(u"a"_s, simulatedVisits(300, 20))[u"summary"].toString(),
                        u"Only 0 stories came after");
        const QByteArray later = simulatedVisits(20, 300)
                                     .replace("\ns", "\nlater")
                                     .replace(",2026-", ",2027-")
                                     .replace(",Politics", " again,Politics")
                                     .replace(",Sport", " again,Sport");
        QVERIFY(trainOn(u"a"_s, later)[u"activated"].toBool());

        QCOMPARE(trainOn(u"b"_s, simulatedVisits(60, 60))[u"activated"], QJsonValue(false));
    }
};

QTEST_GUILESS_MAIN(DwellModelTest)
#include "dwell_model_test.moc"
