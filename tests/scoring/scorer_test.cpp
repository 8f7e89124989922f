#include "core/assessment/assessment_json.h"
#include "core/files.h"
#include "core/scoring/encoder_files.h"
#include "core/scoring/scorer.h"
#include "core/statistics/statistics.h"
#include "core/training/edits.h"
#include "tests/support/support.h"

#include <QTest>

using namespace copydesk;
using namespace Qt::StringLiterals;

namespace {

Scorer shippedScorer(models::Precision precision = models::Precision::Fast)
{
    return {loadModel(shippedModelFolder()),
            {.folder = provideEncoder({}, [](qint64, qint64) {}), .precision = precision}};
}

double scoreOf(const Assessment &assessment, Measure measure)
{
    return assessment.scores[measure].value().score;
}

std::vector<double> differences(const Assessment &one, const Assessment &other)
{
    std::vector<double> sizes;
    for (const MeasureInfo &measure : measures())
        sizes.push_back(std::abs(scoreOf(one, measure.id) - scoreOf(other, measure.id)));
    return sizes;
}

QStringList scoredKeys(const Assessment &assessment)
{
    QStringList keys;
    for (const MeasureInfo &measure : measures()) {
        if (assessment.scores[measure.id])
            keys += measure.key;
    }
    return keys;
}

} // namespace

class ScorerTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void tellsTheSamplesApart()
    {
        const Assessment good = m_scorer.assess(m_good);
        const Assessment weak = m_scorer.assess(test::sampleArticle(u"weak"_s));
        const Assessment clickbait = m_scorer.assess(test::sampleArticle(u"clickbait"_s));
        QVERIFY(scoreOf(good, Measure::Quality) > scoreOf(weak, Measure::Quality) + 1);
        QVERIFY(scoreOf(good, Measure::Descriptiveness) > scoreOf(clickbait, Measure::Descriptiveness) + 1);
        QVERIFY(scoreOf(clickbait, Measure::Attractiveness) > scoreOf(weak, Measure::Attractiveness) + 1);
        QVERIFY(good.dwell.value().q() > weak.dwell.value().q());
        QCOMPARE(good.type, StoryType::News);
        for (const auto &estimate : good.scores)
            QVERIFY(estimate && estimate->low < estimate->high
                    && std::ranges::is_sorted(
                        std::array{1.0, estimate->low, estimate->score, estimate->high, 5.0}));
    }

    void qualityIsTheSumOfItsEffects()
    {
        const Assessment good = m_scorer.assess(m_good);
        const QualityGlm &glm = m_scorer.model().glm;
        VERIFY_NEAR(std::reduce(good.effects.begin(), good.effects.end(), glm.means[Measure::Quality]),
                    scoreOf(good, Measure::Quality), 1e-9);
        for (const MeasureInfo &aspect : aspects())
            QVERIFY(aspect.role == MeasureRole::Tone ? glm.coefficients[aspect.id] == 0
                                                     : glm.coefficients[aspect.id] >= 0);
    }

    void typographyChangesNoScore_data()
    {
        QTest::addColumn<QString>("body");
        const auto with = [this](const QString &pattern, const QString &after) {
            return QString(m_good.body).replace(QRegularExpression(pattern), after);
        };
        QTest::newRow("single breaks") << with(u"\n\n"_s, u"\n"_s);
        QTest::newRow("no breaks") << with(u"\n+"_s, u" "_s);
        QTest::newRow("CRLF") << with(u"\n"_s, u"\r\n"_s);
        QTest::newRow("hard wraps") << test::hardWrapped(m_good.body, 72);
        QTest::newRow("no-break spaces") << with(u" "_s, u"\u00A0"_s);
        QTest::newRow("double spaces") << with(u"\\. "_s, u".  "_s);
        QTest::newRow("curly") << with(u"\"(.*?)\""_s, u"“\\1”"_s).replace(u'\'', u'’');
        QTest::newRow("British") << with(u"\"(.*?)\""_s, u"‘\\1’"_s);
        QTest::newRow("links") << with(u"(flood gate)"_s, u"[\\1](https://x.example/gate)"_s);
    }

    void typographyChangesNoScore()
    {
        QFETCH(const QString, body);
        QVERIFY(body != m_good.body);
        QCOMPARE(
            std::ranges::max(differences(m_scorer.assess({{}, m_good.title, body}), m_scorer.assess(m_good))),
            0.0);
    }

    void scoresMoveTheRightWay()
    {
        SentenceEncoder encoder({provideEncoder({}, [](qint64, qint64) {}), {1}});
        const auto readings = readArticles(std::array{m_good, test::sampleArticle(u"clickbait"_s)}, encoder);
        const Assessment original = m_scorer.assess(m_good);
        std::mt19937 random(1);
        for (const Edit &edit : edits()) {
            // The promise is about nine articles in ten, so each edit is drawn ten times.
            std::vector<double> changes;
            std::vector<double> qualityChanges;
            for (int draw = 0; draw < 10; ++draw) {
                Manuscript manuscript = Manuscript::of(readings[0]);
                if (!edit.apply(manuscript, Manuscript::of(readings[1]), random))
                    continue;
                const Assessment edited = m_scorer.assess(manuscript.article());
                changes.push_back(scoreOf(edited, edit.watched) - scoreOf(original, edit.watched));
                qualityChanges.push_back(scoreOf(edited, Measure::Quality)
                                         - scoreOf(original, Measure::Quality));
            }
            if (edit.isHarmless()) {
                QVERIFY2(std::ranges::all_of(changes, [](double change) { return std::abs(change) < 0.1; }),
                         qPrintable(edit.key));
            } else {
                QVERIFY2(mean(changes) < -0.1 && mean(qualityChanges) <= 0, qPrintable(edit.key));
                QVERIFY2(std::ranges::count_if(changes, [](double change) { return change < 0; }) >= 9,
                         qPrintable(edit.key));
            }
        }
    }

    void anEditEncodesOnlyItsSentenceAndEqualsScoringAfresh()
    {
        m_scorer.assess(m_good);
        const qint64 before = m_scorer.encoder().encodedCount();
        const Article edited{{}, m_good.title, QString(m_good.body).replace(u"motels"_s, u"hotels"_s)};
        const Assessment rescored = m_scorer.assess(edited);
        QCOMPARE(m_scorer.encoder().encodedCount(), before + 1);

        const Assessment inBatch =
            shippedScorer().assess(std::array{test::sampleArticle(u"weak"_s), edited}).back();
        QVERIFY(std::ranges::max(differences(rescored, inBatch)) < 1e-4);
    }

    void theFastPathAgreesWithFullPrecision()
    {
        Scorer full = shippedScorer(models::Precision::Full);
        std::vector<double> sizes;
        for (const QString &name : {u"good"_s, u"weak"_s, u"clickbait"_s})
            std::ranges::copy(differences(m_scorer.assess(test::sampleArticle(name)),
                                          full.assess(test::sampleArticle(name))),
                              std::back_inserter(sizes));
        QVERIFY(std::ranges::max(sizes) <= 0.1);
        QVERIFY(std::reduce(sizes.begin(), sizes.end()) / static_cast<double>(sizes.size()) <= 0.02);
    }

    void theEndOfALongSentenceIsRead()
    {
        const QString start = QString(m_good.body).remove(u'.');
        QVERIFY(std::ranges::max(differences(m_scorer.assess({{}, m_good.title, start + u" in a lamp"_s}),
                                             m_scorer.assess({{}, m_good.title, start + u" in a camp"_s})))
                > 0);
    }

    void scoresWhatThePartsSupport()
    {
        const Assessment whole = m_scorer.assess(m_good);
        const Assessment headless = m_scorer.assess({{}, {}, m_good.body});
        QCOMPARE(scoredKeys(headless).size(), 13);
        QVERIFY(!headless.scores[Measure::Descriptiveness] && !headless.scores[Measure::Attractiveness]
                && headless.quality());
        VERIFY_CONTAINS(headless.warnings.value(0), u"no headline");

        const Assessment headline = m_scorer.assess({{}, m_good.title, {}});
        QCOMPARE(scoredKeys(headline), QStringList{u"attractiveness"_s});
        QCOMPARE(scoreOf(headline, Measure::Attractiveness), scoreOf(whole, Measure::Attractiveness));
        QVERIFY(headline.dwell);
        QVERIFY(
            m_scorer.assess({{}, u"Flood gate fails, mayor quits, county opens inquiry, "_s.repeated(3), {}})
                .dwell);
    }

    void anUnusualLengthWidensTheRanges()
    {
        const Assessment brief = m_scorer.assess({{}, m_good.title, m_good.body.section(u'\n', 0, 0)});
        VERIFY_CONTAINS(brief.warnings.value(0), u"wider");
        const Estimate quality = brief.quality().value();
        QVERIFY(quality.high > m_scorer.model().ranges[Measure::Quality].around(quality.score).high);
    }

    void givesAReasonInsteadOfAScore_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("reason");
        QStringList words = m_good.body.split(u' ');
        std::shuffle(words.begin(), words.end(), std::mt19937(1));
        QTest::newRow("empty") << QString() << u" \n"_s << u"no text"_s;
        QTest::newRow("punctuation") << u"🔥"_s << u"... !!! ???"_s << u"no text"_s;
        QTest::newRow("keyboard")
            << u"asdf qwer"_s
            << u"sdkfj weoiru xcvmn qpwoe zxlkj rtyuq fghjk bnmvc plokm ijnuh "_s.repeated(4) << u"body"_s;
        QTest::newRow("keyboard headline") << u"sdkfj weoiru xcvmn qpwoe"_s << QString() << u"headline"_s;
        QTest::newRow("one word") << u"News"_s << u"the news "_s.repeated(80) << u"English prose"_s;
        QTest::newRow("scrambled") << m_good.title << words.join(u' ') << u"English prose"_s;
        QTest::newRow("numbers") << u"Results"_s << u"12 7 3.5 88 104 9 61 2 45 30 17 "_s.repeated(5)
                                 << u"English prose"_s;
        QTest::newRow("Spanish") << u"El alcalde dimite"_s
                                 << u"El ayuntamiento votó el martes el cierre de dos de sus cinco "
                                    u"bibliotecas, y los vecinos dijeron que "
                                    "nadie les había avisado antes de la reunión."_s
                                 << u"Spanish"_s;
        QTest::newRow("Chinese")
            << u"市长辞职"_s
            << u"市议会星期二投票决定关闭五座图书馆中的两座，居民们说开会之前没有人通知他们。"_s.repeated(3)
            << u"Chinese"_s;
        QTest::newRow("too long") << m_good.title << u"The gate failed again. "_s.repeated(12'501)
                                  << u"50,000 words"_s;
    }

    void givesAReasonInsteadOfAScore()
    {
        QFETCH(const QString, title);
        QFETCH(const QString, body);
        QFETCH(const QString, reason);
        const qint64 before = m_scorer.encoder().encodedCount();
        const Assessment assessment = m_scorer.assess({{}, title, body});
        QCOMPARE(scoredKeys(assessment), QStringList());
        QVERIFY(!assessment.dwell);
        VERIFY_CONTAINS(assessment.warnings.join(u' '), reason);
        QCOMPARE(m_scorer.encoder().encodedCount(), before);
    }

    void anAssessmentSurvivesJson()
    {
        Assessment weak = m_scorer.assess(test::sampleArticle(u"weak"_s));
        weak.peers.reset();
        QCOMPARE(toJson(assessmentFromJson(toJson(weak))), toJson(weak));
    }

    void refusesADamagedOrNewerModel()
    {
        const test::Scratch folder;
        saveModel(m_scorer.model(), folder.path());
        QCOMPARE(readFile(folder.filePath(u"weights.safetensors"_s)),
                 readFile(shippedModelFolder() + u"/weights.safetensors"_s));

        QByteArray weights = readFile(folder.filePath(u"weights.safetensors"_s));
        weights[weights.size() / 2] ^= 1;
        folder.write(u"weights.safetensors"_s, weights);
        VERIFY_CONTAINS(test::failureOf([&] { loadModel(folder.path()); }),
                        u"weights.safetensors is damaged");
        folder.write(u"model.json"_s, R"({"format_version": 99})");
        VERIFY_CONTAINS(test::failureOf([&] { loadModel(folder.path()); }), u"newer Copydesk");
    }

private:
    Scorer m_scorer = shippedScorer();
    const Article m_good = test::sampleArticle(u"good"_s);
};

QTEST_GUILESS_MAIN(ScorerTest)
#include "scorer_test.moc"
