#include "core/json.h"
#include "core/library/database.h"
#include "core/library/glm_preset.h"
#include "core/library/models.h"
#include "core/measures/papers_glm.h"
#include "core/scoring/papers_preset.h"
#include "core/statistics/agreement.h"
#include "core/statistics/significance.h"
#include "core/statistics/statistics.h"
#include "core/study/ratings_glm.h"
#include "tests/study/fixture_library.h"

#include <QDir>
#include <QTest>
#include <rapidcheck.h>

#include <random>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

/// Each rater's marks are a character for each article, with a dash where they gave none.
QByteArray ratingsOf(const QByteArrayList &raters)
{
    QByteArray csv = RatingsHeader;
    for (char name = 'A'; const QByteArray &marks : raters) {
        for (int article = 0; article < marks.size(); ++article) {
            if (marks[article] != '-')
                csv += uniformRating(article, QByteArray(1, name), marks[article]);
        }
        ++name;
    }
    return csv;
}

class StudiedLibrary
{
public:
    explicit StudiedLibrary(const QByteArray &ratings)
    {
        if (!fillLibrary(path(), m_scratch, ratings))
            qFatal("The library could not be filled.");
    }

    const Scratch &scratch() const { return m_scratch; }
    QString path() const { return m_scratch.filePath(u"study.copydesk"_s); }
    CliRun run(const QStringList &arguments) const
    {
        return runCli(QStringList{u"--library"_s, path()} + arguments);
    }
    QJsonValue study() const
    {
        return QJsonDocument::fromJson(run({u"study"_s, u"--format"_s, u"json"_s}).output).object();
    }

private:
    Scratch m_scratch;
};

double largestGap(const std::vector<double> &ours, const QJsonValue &theirs)
{
    const std::vector<double> expected = numbersFrom(theirs);
    double largest = ours.size() == expected.size() ? 0 : INFINITY;
    for (std::size_t index = 0; index < std::min(ours.size(), expected.size()); ++index)
        largest =
            std::isnan(ours[index]) ? INFINITY : std::max(largest, std::abs(ours[index] - expected[index]));
    return largest;
}

void appendFit(std::vector<double> &numbers, const models::LinearFit &fit)
{
    numbers.push_back(fit.intercept);
    numbers.insert(numbers.end(), fit.coefficients.begin(), fit.coefficients.end());
}

} // namespace

class StudyTest : public QObject
{
    Q_OBJECT

    const StudiedLibrary m_library{simulatedRatings()};
    const QJsonValue m_study = m_library.study();
    const QJsonValue m_expected =
        QJsonDocument::fromJson(readFile(fixturePath(u"study/expected.json"_s))).object();

    /// In the folds that glmnet was given.
    StudyCorpus corpus() const
    {
        Database database(m_library.path());
        StudyCorpus texts = readStudyCorpus(database, ratedTexts(database), [](auto &&...) {});
        for (int index = 0; StudiedText & text : texts)
            text.fold = index++ % StudyFolds;
        return texts;
    }

private Q_SLOTS:
    void agreementEqualsKrippendorffs()
    {
        for (const MeasureInfo &measure : measures()) {
            const QJsonValue ours = m_study[u"agreement"][measure.key];
            for (const QString &figure : {u"alpha"_s, u"exact"_s, u"within_one"_s, u"within_two"_s})
                VERIFY_NEAR(ours[figure].toDouble(-9),
                            m_expected[u"agreement"][measure.key][figure].toDouble(), 1e-9);
            QVERIFY(ours[u"alpha_low"].toDouble() < ours[u"alpha"].toDouble());
            QVERIFY(ours[u"alpha_high"].toDouble() > ours[u"alpha"].toDouble());
        }
    }

    void correlationsEqualSciPys()
    {
        const auto pairs = listFrom(m_expected[u"spearman"], [](const QJsonValue &pair) { return pair; });
        QCOMPARE(pairs.size(), 105);
        for (const QJsonValue &pair : pairs) {
            const QJsonValue ours = m_study[u"spearman"][pair[0].toString()][pair[1].toString()];
            VERIFY_NEAR(ours[u"r"].toDouble(), pair[2].toDouble(), 1e-9);
            VERIFY_NEAR(ours[u"p"].toDouble() / pair[3].toDouble(), 1, 1e-8);
            QCOMPARE(ours[u"significant"], pair[4]);
            QCOMPARE(m_study[u"spearman"][pair[1].toString()][pair[0].toString()], ours);
        }
    }

    void glmEqualsGlmnets()
    {
        const StudyCorpus texts = corpus();
        const auto validation = RatingsGlm::fit(textsOutsideFold(texts, {})).validation;
        std::vector<double> lambdas(validation.path.size());
        std::ranges::transform(validation.path, lambdas.begin(), &models::LinearFit::lambda);
        std::vector<double> path;
        for (std::size_t step = 0; step < validation.path.size(); step += 9)
            appendFit(path, validation.path[step]);
        std::vector<double> best;
        appendFit(best, validation.bestFit());

        const std::initializer_list<std::pair<QString, std::vector<double>>> results{
            {u"lambda"_s, lambdas},
            {u"rmse"_s, validation.rmse},
            {u"every_ninth_step"_s, path},
            {u"best"_s, best},
            {u"out_of_fold"_s, qualityOutOfFold(texts)},
            {u"without_completeness"_s, qualityOutOfFold(texts, Measure::Completeness)}};
        for (const auto &[name, ours] : results) {
            const double gap = largestGap(ours, m_expected[u"glmnet"][name]);
            qInfo() << name << "differs by at most" << gap;
            QVERIFY(gap < 1e-4);
        }
    }

    void noFoldSeesItsOwnQuality()
    {
        StudyCorpus texts = corpus();
        const std::vector<double> before = qualityOutOfFold(texts);
        for (StudiedText &text : texts)
            text.means[Measure::Quality] = text.fold == 0 ? 5 : text.means[Measure::Quality];
        const std::vector<double> after = qualityOutOfFold(texts);
        QCOMPARE(after[0], before[0]);
        QVERIFY(after[1] != before[1]);
    }

    void findsWhatTheSimulationPutIn()
    {
        VERIFY_CONTAINS(m_study[u"summary"].toString(), u"120 ratings of 60 articles by 3 raters.");
        const QJsonValue glm = m_study[u"glm"];
        QVERIFY(glm[u"coefficients"][u"completeness"].toDouble() > 0.3);
        VERIFY_NEAR(glm[u"coefficients"][u"polarity"].toDouble(9), 0, 0.1);
        VERIFY_NEAR(glm[u"intercept"].toDouble(), mean(meansOf(corpus(), Measure::Quality)), 1e-9);
        QCOMPARE(glm[u"paper"][u"coefficients"][u"completeness"].toDouble(), 0.2062);
        QVERIFY(m_study[u"leave_one_out"][u"completeness"].toDouble() > 1.05 * glm[u"cv_rmse"].toDouble());
        QVERIFY(glm[u"cv_rmse"].toDouble() < 0.7 * m_study[u"baselines"][u"quality"][u"mean"].toDouble());
        QVERIFY(m_study[u"leniency"][u"C"][u"low"].toDouble() > 0.3);
        QVERIFY(m_study[u"leniency"][u"A"][u"high"].toDouble() < 0);
    }

    void bagOfWordsLearnsOnlyWhatTheWordsTell()
    {
        std::mt19937 random(1);
        std::vector<Article> articles(200);
        std::vector<BaselineStory> stories;
        for (int index = 0; Article & article : articles) {
            const bool isGrim = random() % 2 == 0;
            article.body = u"The %1 reached ward%2 and street%3."_s.arg(isGrim ? u"flood"_s : u"parade"_s)
                               .arg(random() % 30)
                               .arg(random() % 300);
            BaselineStory &story =
                stories.emplace_back(BaselineStory{.article = &article, .words = 6, .fold = index++ % 5});
            story.ratings.fill(NAN);
            story.ratings[Measure::Polarity] = isGrim ? 1 : 5;
            story.ratings[Measure::Novelty] = static_cast<double>(1 + random() % 5);
        }
        const std::vector<Baseline> baselines = runBaselines(stories);
        const Scores ofMean = rmseOf(baselines.front().scores, stories);
        const Scores ofWords = rmseOf(baselines.back().scores, stories);
        QVERIFY(ofWords[Measure::Polarity] < 0.2 * ofMean[Measure::Polarity]);
        VERIFY_NEAR(ofWords[Measure::Novelty] / ofMean[Measure::Novelty], 1, 0.05);
        QVERIFY(std::isnan(ofWords[Measure::Quality]));
    }

    void agreementInHardCases_data()
    {
        QTest::addColumn<QByteArrayList>("raters");
        QTest::addColumn<double>("alpha");
        QTest::addColumn<double>("exact");
        QTest::addColumn<QString>("text");
        QTest::newRow("gaps") << QByteArrayList{"135-", "13-4", "-354"} << 1.0 << 1.0
                              << u"Agreement on quality is 1.00"_s;
        QTest::newRow("nothing shared")
            << QByteArrayList{"4-", "-2"} << -9.0 << -9.0 << u"no shared articles"_s;
        QTest::newRow("all threes") << QByteArrayList{"333", "333"} << -9.0 << 1.0 << u"undefined"_s;
        QTest::newRow("one higher") << QByteArrayList{"1234", "2345"} << 0.7299 << 0.0
                                    << u"rates one point higher"_s;
    }

    void agreementInHardCases()
    {
        QFETCH(const QByteArrayList, raters);
        QFETCH(const double, alpha);
        QFETCH(const double, exact);
        QFETCH(const QString, text);
        const QJsonValue study = StudiedLibrary(ratingsOf(raters)).study();
        VERIFY_NEAR(study[u"agreement"][u"quality"][u"alpha"].toDouble(-9), alpha, 5e-5);
        QCOMPARE(study[u"agreement"][u"quality"][u"exact"].toDouble(-9), exact);
        VERIFY_CONTAINS(toText(reportFromJson(study.toObject())), text);
    }

    void saysHowManyMoreItNeeds()
    {
        const QJsonValue study = StudiedLibrary(ratingsOf({"123451234512", "2"})).study();
        VERIFY_CONTAINS(study[u"summary"].toString(), u"Needs 18 more articles");
        QCOMPARE(study[u"articles_needed"].toInt(), 18);
        QVERIFY(study[u"glm"].isNull());
        QVERIFY(study[u"spearman"].isObject());

        // The first article's mean is 1.5.
        const QJsonValue corpus = study[u"corpus"];
        QCOMPARE(corpus[u"low"][u"articles"].toInt(), 6);
        QCOMPARE(corpus[u"medium"][u"articles"].toInt(), 2);
        QCOMPARE(corpus[u"high"][u"articles"].toInt(), 4);
        QCOMPARE(corpus[u"all"][u"words"][u"mean"].toDouble(), 12);
        QCOMPARE(corpus[u"all"][u"unique_words"][u"mean"].toDouble(), 11);
        QCOMPARE(corpus[u"all"][u"names"][u"mean"].toDouble(), 2);
        QCOMPARE(corpus[u"all"][u"sentences"][u"mean"].toDouble(), 2);

        const Scratch scratch;
        const CliRun empty = runCli({u"--library"_s, scratch.filePath(u"new.copydesk"_s), u"study"_s});
        QCOMPARE(empty.exitCode, 0);
        VERIFY_CONTAINS(QString::fromUtf8(empty.output), u"Needs 30 more articles");
    }

    void fitsRatingsThatAreAllAlike()
    {
        const QJsonValue constant = StudiedLibrary(ratingsOf({QByteArray(40, '3')})).study();
        QCOMPARE(constant[u"glm"][u"intercept"].toDouble(), 3);
        VERIFY_CONTAINS(constant[u"summary"].toString(), u"No aspect explains quality.");
        QVERIFY(constant[u"spearman"][u"fluency"][u"quality"][u"r"].isNull());

        const QJsonValue identical = StudiedLibrary(ratingsOf({QByteArray("12345").repeated(8)})).study();
        QVERIFY(identical[u"glm"][u"cv_rmse"].toDouble(9) < 0.01);
        VERIFY_NEAR(identical[u"glm"][u"per_point"][u"coefficients"][u"fluency"].toDouble(), 1.0 / 14, 1e-3);
    }

    void repeatsItselfAndExportsEachTable()
    {
        const QString folder = m_library.scratch().filePath(u"tables"_s);
        const CliRun run = m_library.run({u"study"_s, u"--format"_s, u"json"_s, u"--export"_s, folder});
        QCOMPARE(QJsonDocument::fromJson(run.output).object(), m_study.toObject());
        QVERIFY(QDir(folder).entryList(QDir::Files).size() >= 8);
        VERIFY_CONTAINS(QString::fromUtf8(readFile(folder + u"/what-drives-quality.csv"_s)), u"0.2062");
    }

    void stepUpPassesEarlierFailures()
    {
        QCOMPARE(benjaminiHochberg(std::vector{0.03, 0.02, 0.035, 0.9}),
                 (std::vector{true, true, true, false}));
        QCOMPARE(benjaminiHochberg(std::vector<double>{0.04, NAN}), (std::vector{false, false}));
    }

    void alphaIgnoresOrderAndTheScalesDirection()
    {
        QVERIFY(rc::check([] {
            auto articles = *rc::gen::container<std::vector<MarkCounts>>(
                8, rc::gen::container<MarkCounts>(rc::gen::inRange(0, 3)));
            const double alpha = agreementOf(articles).alpha.value;
            std::ranges::reverse(articles);
            for (MarkCounts &counts : articles)
                std::ranges::reverse(counts);
            const double turned = agreementOf(articles).alpha.value;
            return std::isnan(alpha) ? std::isnan(turned) : std::abs(alpha - turned) < 1e-9 && alpha <= 1;
        }));
    }

    void bootstrapMatchesTheNormalInterval()
    {
        std::vector<double> values(400);
        std::ranges::generate(values, [index = 0]() mutable { return index++ % 2; });
        const Interval interval = bootstrapMean(values, 7, 2000);
        QCOMPARE(interval.value, 0.5);
        VERIFY_NEAR(interval.low, 0.5 - 1.96 * 0.025, 0.006);
        VERIFY_NEAR(interval.high, 0.5 + 1.96 * 0.025, 0.006);
        QCOMPARE(bootstrapMean(values, 7, 2000).low, interval.low);
        QVERIFY(std::isnan(bootstrapMean(std::span(values).first(1)).low));
    }

    void presetScoresAreStoredApart()
    {
        const auto refresh = [&] {
            return m_library.run({u"refresh"_s, u"--format"_s, u"json"_s})
                .jsonLines()
                .value(0)[u"scored"]
                .toInt(-1);
        };
        Database database(m_library.path());
        QCOMPARE(refresh(), 60);
        const qint64 own = scoringModel(database);
        VERIFY_CONTAINS(QString::fromUtf8(m_library.run({u"preset"_s, u"paper"_s}).output), u"Table 3");
        QCOMPARE(refresh(), 60);
        QVERIFY(scoringModel(database) != own);
        QCOMPARE(database.integer("SELECT count(*) FROM scores WHERE model = ?", scoringModel(database)), 60);
        const CliRun listed = m_library.run({u"list"_s, u"--format"_s, u"jsonl"_s});
        VERIFY_CONTAINS(listed.messages, u"Table 3");
        QVERIFY(listed.jsonLines().value(0).contains(u"aspects"));
        QCOMPARE(activeModel(database, ModelKind::Aspects), own);
        QCOMPARE(modelVersions(database).size(), 1);

        QCOMPARE(m_library.run({u"preset"_s, u"model"_s}).exitCode, 0);
        QCOMPARE(refresh(), 0);
        QCOMPARE(scoringModel(database), own);
    }

    void presetAppliesTable3ToStandardisedAspects()
    {
        Model model;
        model.glm.means.fill(3);
        model.glm.coefficients[Measure::Novelty] = 1;
        model.peers = {{.count = 100}};
        model.peers[0].scores.fill(ScoreDistribution::of(std::vector{2.5, 3.5}));
        const Model preset = withPapersGlm(model);

        Scores scores = model.glm.means;
        QCOMPARE(preset.glm.quality(scores), PapersIntercept);
        scores[Measure::Completeness] = 3.5;
        scores[Measure::Novelty] = 5;
        VERIFY_NEAR(preset.glm.quality(scores), 2.9103 + 0.2062, 1e-9);
        VERIFY_NEAR(preset.peers[0].scores[Measure::Quality].mean(), PapersIntercept, 0.05);
        VERIFY_CONTAINS(preset.provenance, u"standardised against");
    }
};

QTEST_GUILESS_MAIN(StudyTest)
#include "study_test.moc"
