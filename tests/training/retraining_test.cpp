#include "core/assessment/assessment_json.h"
#include "core/library/catalogue.h"
#include "core/library/texts.h"
#include "core/ratings/training_split.h"
#include "core/scoring/active_model.h"
#include "core/scoring/encoder_files.h"
#include "core/scoring/model_file.h"
#include "core/scoring/model_versions.h"
#include "core/scoring/peer_groups.h"
#include "core/training/comparison.h"
#include "core/training/correct_glm.h"
#include "core/training/correct_model.h"
#include "core/training/retrain.h"
#include "core/worker/protocol.h"
#include "tests/support/house_library.h"

#include <QProcess>
#include <QTest>
#include <rapidcheck.h>

using namespace copydesk;
using namespace Qt::StringLiterals;

namespace {

void ignoreProgress(const QString & /*stage*/, qint64 /*done*/, qint64 /*total*/) {}
void ignoreCurve(const QString & /*curve*/, double /*step*/, double /*value*/) {}

Scores allAt(double score)
{
    Scores scores{};
    scores.fill(score);
    return scores;
}

} // namespace

/// Each test has its own copy of a scored library of 66 articles, 60 of them with simulated ratings.
class RetrainingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY(test::HouseCorpus::of(66, 60).importInto(m_original));
        const auto refresh = test::runCli({u"--library"_s, m_original, u"refresh"_s, u"--format=json"_s});
        QVERIFY2(refresh.exitCode == 0, qPrintable(refresh.messages));
    }

    void init()
    {
        m_path = m_scratch.filePath(QString::fromLatin1(QTest::currentTestFunction()) + u".copydesk"_s);
        Database(m_original).backUpTo(m_path);
        m_database = std::make_unique<Database>(m_path);
        m_encodersLoaded = 0;
        m_notices.clear();
    }

    void storesWhatScoringAfreshGives()
    {
        LibraryScorer scorer(*m_database, setup());
        QCOMPARE(scorer.scoreLibrary(ignoreProgress), 0);
        const Catalogue catalogue = Catalogue::load(*m_database);
        const Entry &entry = catalogue.entries.front();
        const models::Summary cached = scorer.summariesOf(std::array{entry.text}, ignoreProgress).front();
        QCOMPARE(m_encodersLoaded, 0);
        QCOMPARE(catalogue.unscored, 0);

        const QJsonObject fresh = toJson(scorer.scorer().assess(loadText(*m_database, entry.text)));
        const double quality = fresh[u"quality"][u"score"].toDouble();
        QCOMPARE(storedAssessment(*m_database, entry.text, scorer.modelKey()), fresh);
        VERIFY_NEAR(entry.standing.scores[Measure::Quality], quality, 1e-3);
        VERIFY_NEAR(scoresOf(scorer.model(), cached)[Measure::Quality], quality, 5e-3);
    }

    void scoringSurvivesARivalAnUndoAndATeaser()
    {
        m_database->run("DELETE FROM scores WHERE text > 62");
        m_database->run("DELETE FROM assessments WHERE text > 62");
        m_database->run("UPDATE texts SET is_teaser = 1 WHERE key = 65");
        ScoringSetup meddling = setup();
        meddling.encoder = [this] { // It comes between reading a batch and storing it.
            Database other(m_path);
            other.run("DELETE FROM articles WHERE text = 66");
            deleteText(other, 66);
            LibraryScorer(other, setup()).scoreLibrary(ignoreProgress);
            return setup().encoder();
        };
        LibraryScorer scorer(*m_database, meddling);
        scorer.scoreLibrary(ignoreProgress);
        QCOMPARE(m_database->integer("SELECT count(*) FROM scores"), 65);

        const QJsonObject teaser = storedAssessment(*m_database, 65, scorer.modelKey());
        QVERIFY(teaser[u"quality"].isNull() && teaser[u"aspects"][u"attractiveness"].isObject());
        VERIFY_CONTAINS(teaser[u"warnings"][0].toString(), u"teaser");
    }

    void usualQualityChangesSmoothlyWithLength()
    {
        const std::vector<Peers> peers = loadModel(shippedModelFolder()).peers;
        for (std::size_t index = 0; index < StoryTypeCount; ++index) {
            const auto usualAt = [&](int words) {
                return usualScore(peers, Measure::Quality, static_cast<StoryType>(index), words);
            };
            for (int words = 60; words < 3000; ++words)
                VERIFY_NEAR(usualAt(words + 1), usualAt(words), 0.02);
            QVERIFY(usualAt(80) < usualAt(800));
        }
    }

    void learnsTheHouseTasteFromTheCache()
    {
        const double before = qualityOf(u"good"_s);
        const Report report = retrainNow();
        QVERIFY2(report.figures[u"activated"].toBool(), qPrintable(report.summary));
        QCOMPARE(m_encodersLoaded, 0);
        QCOMPARE(report.figures[u"learned_from"].toInt() + report.figures[u"held_out"].toInt(), 60);
        QVERIFY(report.figures[u"measures"][u"quality"][u"low"].toDouble() > 0);
        QVERIFY(qualityOf(u"good"_s) < before - 0.5);

        const Model general = loadModel(shippedModelFolder());
        const Model own = active().model;
        QCOMPARE(representationOf(own), representationOf(general));
        QVERIFY(own.peers.back().scores[Measure::Fluency].mean()
                < general.peers.back().scores[Measure::Fluency].mean());
        QCOMPARE(own.glm.coefficients[Measure::Polarity], 0.0);
    }

    void neverLearnsFromHeldOutArticles()
    {
        const Report first = retrainNow();
        for (const RatedText &heldOut : TrainingSplit::of(*m_database).heldOut)
            m_database->run("UPDATE ratings SET marks = '333333333333333' WHERE text = ?", heldOut.text);
        const Report second = retrainNow();
        QCOMPARE(second.figures[u"version"], first.figures[u"version"]);
        QVERIFY(!second.figures[u"activated"].toBool());
        VERIFY_CONTAINS(second.summary, u"active already");
    }

    void keepsAModelThatIsNoBetterInactive()
    {
        const qint64 general = active().key;
        for (const RatedText &heldOut : TrainingSplit::of(*m_database).heldOut) {
            m_database->run("UPDATE ratings SET marks = iif(marks LIKE '4%' OR marks LIKE '5%', "
                            "'222222222222222', '444444444444444') WHERE text = ?",
                            heldOut.text);
        }
        const Report report = retrainNow();
        VERIFY_CONTAINS(report.summary, u"the old one stays active");
        QCOMPARE(active().key, general);
        QCOMPARE(modelVersions(*m_database).size(), 2);
    }

    void saysHowManyMoreRatingsItNeeds()
    {
        m_database->run("DELETE FROM ratings WHERE text > 7");
        const auto run = cli({u"train"_s, u"aspects"_s, u"--format=json"_s});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.jsonLines().value(0)[u"more_needed"].toInt() >= 13);
        QCOMPARE(modelVersions(*m_database).size(), 1);
    }

    void leavesAloneWhatNobodyCouldJudge()
    {
        m_database->run("UPDATE ratings SET marks = '-' || substr(marks, 2, 13) || '-'");
        const models::Summary summary =
            LibraryScorer(*m_database, setup()).summariesOf(std::array<qint64, 1>{1}, ignoreProgress).front();
        const Scores before = scoresOf(active().model, summary);
        QVERIFY(retrainNow().figures[u"activated"].toBool());
        const Scores after = scoresOf(active().model, summary);
        QCOMPARE(after[Measure::Fluency], before[Measure::Fluency]);
        QVERIFY(after[Measure::Richness] < before[Measure::Richness]
                && std::isfinite(after[Measure::Quality]));
    }

    void aVersionTravelsAsOneFileAndIsRestored()
    {
        const qint64 general = active().key;
        const QString version = QString::number(retrainNow().figures[u"version"].toInteger());
        const double own = qualityOf(u"good"_s);
        const QString file = m_scratch.filePath(u"house.copydesk-model"_s);
        QCOMPARE(cli({u"models"_s, u"export"_s, version, file}).exitCode, 0);
        activateVersion(*m_database, general, shippedModelFolder());
        QCOMPARE(active().key, general);

        m_path = m_scratch.filePath(u"other desk.copydesk"_s);
        QCOMPARE(cli({u"models"_s, u"import"_s, file, u"--activate"_s}).exitCode, 0);
        QCOMPARE(qualityOf(u"good"_s), own);
        Database other(m_path);
        QCOMPARE(importVersion(other, shippedModelFolder(), file), activeModel(other, ModelKind::Aspects));
        VERIFY_CONTAINS(modelVersions(other).front().report.summary, u"is better");
    }

    void aDamagedModelIsRefusedOrSetAside()
    {
        const qint64 general = active().key;
        const qint64 version = retrainNow().figures[u"version"].toInteger();
        const QByteArray half = modelFile(*m_database, version).first(1'000'000);
        VERIFY_CONTAINS(test::failureOf([&] {
                            importVersion(*m_database, shippedModelFolder(),
                                          m_scratch.write(u"half"_s, half));
                        }),
                        u"half is damaged");
        QCOMPARE(active().key, version);

        m_database->run("UPDATE models SET file = ? WHERE key = ?", Blob{half}, version);
        QCOMPARE(LibraryScorer(*m_database, setup()).modelKey(), general);
        VERIFY_CONTAINS(m_notices.join(u' '), u"is damaged");
        VERIFY_CONTAINS(test::failureOf([&] { activateVersion(*m_database, version, shippedModelFolder()); }),
                        u"is damaged");

        retrainNow(); // The same ratings mend it.
        QCOMPARE(active().key, version);
    }

    void theWorkerScoresEvenIfTheLibraryCannotBeOpened()
    {
        m_path = m_scratch.write(u"ruined.copydesk"_s, QByteArray(4096, 'x'));
        const auto run =
            cli({u"serve"_s}, protocol::encode(protocol::ScoreRequest{1, {test::sampleArticle(u"good"_s)}}));
        const QList<QByteArray> replies = run.output.trimmed().split('\n');
        QCOMPARE(replies.size(), 2);
        VERIFY_CONTAINS(QString::fromUtf8(replies.first()), u"own models are not in use");
        const auto scored =
            std::get<protocol::Scored>(protocol::decodeReply(replies.last()).value_or(protocol::Refused()));
        QVERIFY(scored.assessments.front().quality().has_value());
    }

    void aFullDiskOrCancellingChangesNothing()
    {
        const qint64 general = active().key;
        const Progress cancelLate = [](const QString &stage, qint64, qint64) {
            if (stage.startsWith(u"Saving"))
                throw Cancelled();
        };
        VERIFY_CONTAINS(test::failureOf([&] { retrain(*m_database, setup(), {}, cancelLate, ignoreCurve); }),
                        u"Cancelled");
        m_database->runScript("PRAGMA max_page_count = 1");
        VERIFY_CONTAINS(test::failureOf([&] { retrainNow(); }), u"full");
        QCOMPARE(active().key, general);
        QCOMPARE(modelVersions(*m_database).size(), 1);
    }

    void oneJobTrainsAtATimeAndAKilledOneLeavesNothing()
    {
        const qint64 general = active().key;
        QProcess job;
        job.setReadChannel(QProcess::StandardError);
        job.start(test::cliPath(),
                  {u"--library"_s, m_path, u"--progress=json"_s, u"train"_s, u"aspects"_s, u"--all"_s});
        QVERIFY(job.waitForReadyRead(60'000));
        VERIFY_CONTAINS(test::failureOf([&] { retrainNow(); }), u"already being trained");
        job.kill();
        QVERIFY(job.waitForFinished());
        QCOMPARE(active().key, general);
        QVERIFY(retrainNow().figures[u"activated"].toBool());
    }

    void trainsItAllOnTheSameSummaries()
    {
        const qint64 representation = representationOf(active().model);
        std::atomic<int> points = 0;
        const Report report = retrain(*m_database, setup(), {.trainsAll = true}, ignoreProgress,
                                      [&](const QString &, double, double) { ++points; });
        QVERIFY2(report.figures[u"activated"].toBool(), qPrintable(report.summary));
        QVERIFY(points > 100);
        QCOMPARE(representationOf(active().model), representation);
        QVERIFY(qualityOf(u"clickbait"_s) > qualityOf(u"good"_s) + 1);
    }

    void scoresByOlderModelsAreDropped()
    {
        const auto activateAnother = [&](qint64 fingerprint) {
            makeActive(*m_database, ModelKind::Aspects,
                       addModel(*m_database, ModelKind::Aspects, fingerprint, u"Another"_s, {}, {}));
            dropStaleScores(*m_database);
            return m_database->integer("SELECT count(*) FROM assessments");
        };
        QCOMPARE(activateAnother(1), 66);
        QCOMPARE(activateAnother(2), 0);
    }

    void theGlmFollowsTheHouseWithinItsBounds()
    {
        const QualityGlm base = loadModel(shippedModelFolder()).glm;
        std::mt19937 random(1);
        std::uniform_real_distribution score(2.0, 4.0);
        std::vector<Scores> scores(300);
        std::vector<double> quality;
        for (Scores &row : scores) {
            std::ranges::generate(row, [&] { return score(random); });
            quality.push_back(3 + 0.8 * (row[Measure::Referencing] - row[Measure::Richness])
                              + 0.2 * (row[Measure::Polarity] - 3));
        }
        const QualityGlm glm = correctGlm(base, scores, scores, quality).glm;
        VERIFY_NEAR(glm.coefficients[Measure::Referencing], 0.8, 0.2);
        VERIFY_NEAR(glm.coefficients[Measure::Richness], 0.3 * base.coefficients[Measure::Richness], 1e-9);
        QCOMPARE(glm.coefficients[Measure::Polarity], 0.0);
    }

    void betterOverallButWorseOnQualityIsNoImprovement()
    {
        std::vector articles(8, Comparison::Article{allAt(3), allAt(4), allAt(3.5)});
        const Comparison plain = Comparison::of(articles, 1);
        QVERIFY(plain.isImprovement());
        VERIFY_NEAR(plain.overall.drop.value, 0.5, 1e-9);
        for (Comparison::Article &article : articles)
            article.after[Measure::Quality] = 5;
        QVERIFY(!Comparison::of(articles, 1).isImprovement());
        QVERIFY(!Comparison::of(std::vector(8, Comparison::Article{allAt(3), allAt(4), allAt(4)}), 1)
                     .isImprovement());
    }

    void aModelFileIsWholeOrRefused()
    {
        QVERIFY(rc::check([](const std::string &weights, const std::string &description) {
            const ModelFile file{ModelKind::Dwell,
                                 u"<b>\n"_s,
                                 {},
                                 {{u"weights"_s, QByteArray::fromStdString(weights)},
                                  {u"json"_s, QByteArray::fromStdString(description)}}};
            QByteArray bytes = file.bytes();
            const ModelFile read = ModelFile::fromBytes(bytes, u"It"_s);
            RC_ASSERT(read.parts == file.parts && read.description == file.description
                      && read.kind == file.kind);

            const qsizetype place = *rc::gen::inRange<qsizetype>(0, bytes.size());
            RC_ASSERT_THROWS(ModelFile::fromBytes(bytes.first(place), u"It"_s));
            bytes[place] ^= 1;
            RC_ASSERT_THROWS(ModelFile::fromBytes(bytes, u"It"_s));
        }));
    }

    void theHeldOutQuarterIsFixed()
    {
        int heldOut = 0;
        for (int id = 0; id < 4000; ++id)
            heldOut += isHeldOut(QString::number(id)) ? 1 : 0;
        QCOMPARE(heldOut, 981); // Any other number means that the hash has changed.
    }

private:
    ScoringSetup setup()
    {
        return {shippedModelFolder(), models::Precision::Fast,
                [this] {
                    ++m_encodersLoaded;
                    return EncoderSetup{provideEncoder({}, [](qint64, qint64) {})};
                },
                [this](const QString &notice) { m_notices += notice; }};
    }

    LibraryModel active() const { return loadActiveModel(*m_database, shippedModelFolder()); }
    Report retrainNow() { return retrain(*m_database, setup(), {}, ignoreProgress, ignoreCurve); }

    test::CliRun cli(const QStringList &arguments, const QByteArray &input = {}) const
    {
        return test::runCli(QStringList{u"--library"_s, m_path} + arguments, input);
    }

    double qualityOf(const QString &sample) const
    {
        const QJsonObject line =
            cli({u"score"_s, u"-"_s, u"--format=jsonl"_s}, test::sampleText(sample).toUtf8())
                .jsonLines()
                .value(0);
        return line[u"quality"][u"score"].toDouble(NAN);
    }

    test::Scratch m_scratch;
    const QString m_original = m_scratch.filePath(u"original.copydesk"_s);
    QString m_path;
    std::unique_ptr<Database> m_database;
    int m_encodersLoaded = 0;
    QStringList m_notices;
};

QTEST_GUILESS_MAIN(RetrainingTest)
#include "retraining_test.moc"
