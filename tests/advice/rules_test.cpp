#include "core/advice/advise.h"
#include "tests/support/support.h"

#include <QTest>

#include <ranges>

using namespace copydesk;
using namespace Qt::StringLiterals;

namespace {

/// What the networks would have said.
struct Verdicts {
    StoryType type = StoryType::News;
    double score = 4;
    float jump = 0; ///< Of the last passage.
    float stray = 0;
    QString headline = u"Bridge closes"_s;
};

std::vector<Finding> findingsIn(const QString &text, const Verdicts &verdicts)
{
    const Prose headline = analyseHeadline(verdicts.headline);
    const Prose body = analyse(text);
    std::vector<float> jumps(body.passages.size());
    std::vector<float> strays(body.passages.size());
    jumps.back() = verdicts.jump;
    strays.back() = verdicts.stray;
    PerMeasure<double> scores{};
    scores.fill(verdicts.score);
    return findAll({headline, body, verdicts.type, scores, jumps, strays});
}

QString opening()
{
    return u"The gate failed on Sunday night. Water reached the steps of the school by the morning. "_s;
}

} // namespace

class RulesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    /// ⟦Brackets⟧ enclose what the rule must highlight. Without them it must stay silent.
    void firesAndStaysSilent_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("marked");
        QTest::addColumn<Verdicts>("verdicts");
        int count = 0;
        const auto row = [&](const char *rule, const QString &text, const Verdicts &verdicts = {}) {
            QTest::addRow("%s %d", rule, ++count) << QString::fromLatin1(rule) << text << verdicts;
        };
        const QString start = opening();
        row("unsourced-figure", start + u"🔥 About ⟦70 percent⟧ of drivers avoid the road."_s);
        row("unsourced-figure", start + u"About 70 percent of drivers avoid the road, the county said."_s);
        row("unsourced-figure",
            start + u"A county survey came out in May. About 70 percent of drivers avoid the road."_s);
        row("unsourced-figure", start + u"Shares rose 2 percent. The gate scored 4.5 out of 5 overall."_s);
        row("unsourced-figure", start + u"You can ignore 75% of the advice."_s);
        row("vague-source", start + u"⟦Experts say⟧ the gate was too old."_s);
        row("vague-source",
            start + u"Eastmere research shows the gate was too old. The experts say so too."_s);
        row("vague-source", start + u"Studies show that old gates fail. One recent study looked at 60."_s);
        row("no-source", u"⟦The gate failed.⟧ Water rose."_s, {.score = 1.2});
        row("no-source", u"“It was really, totally awful,” Li said."_s, {.score = 1.2});
        row("repeated-point",
            start + u"Nobody was hurt. ⟦By the morning, water reached the steps of the school.⟧"_s);
        row("repeated-point",
            u"Ward one cast 410 votes for the mayor on Sunday. Ward nine cast 385 votes for the mayor on Sunday."_s);
        const QString aside =
            u"The bakery has a new kind of bun with raisins, and the owner's cat had five kittens."_s;
        row("side-track", start + u"⟦%1⟧"_s.arg(aside), {.stray = 0.999F});
        row("side-track", start + aside, {.type = StoryType::List, .stray = 0.999F});
        row("side-track", start + aside, {.stray = 0.999F, .headline = u"10 things to know today"_s});
        row("abrupt-jump", start + u"⟦%1⟧"_s.arg(aside), {.jump = 0.999F});
        row("abrupt-jump", start + u"\nElsewhere in town\n"_s + aside, {.jump = 0.999F});
        row("page-furniture", start + u"⟦Click here to sign up.⟧"_s);
        row("page-furniture", start + u"An advertisement for the gate ran in May."_s);
        const QString endless = u"The gate, "_s
                                + u"which the county had inspected and the town had ignored, "_s.repeated(5)
                                + u"gave way."_s;
        row("hard-sentence", start + u"⟦%1⟧"_s.arg(endless));
        row("hard-sentence", start + u"“%1” Li said."_s.arg(endless));
        row("informal-wording", start + u"It is ⟦gonna⟧ cost more."_s);
        row("informal-wording",
            start + u"“It was really, totally awful, and it’s gonna cost!” Guy Li said."_s);
        row("informal-wording", start + u"Li posted this:\n\nIt is gonna cost more."_s);
        row("informal-wording", start + u"\n\nIt is gonna cost more!\n\n— Bo Li (@boli) May 5"_s);
        row("worn-phrase", start + u"⟦Only time will tell⟧ what it costs."_s);
        row("worn-phrase", start + u"“Only time will tell,” Li said."_s);
        row("opinion-in-news", start + u"The delay is ⟦disgraceful⟧."_s);
        row("opinion-in-news", start + u"The delay is disgraceful, Li said. “It was awful.”"_s);
        row("opinion-in-news", start + u"The delay is disgraceful."_s, {.type = StoryType::Opinion});
        row("undelivered-headline", u"⟦The gate failed.⟧ Water rose."_s, {.score = 1.5});
        row("undelivered-headline", start);
        row("thin-story",
            u"The gate failed. ⟦Water reached the steps of the school by the morning.⟧ Photo: Bo Li"_s,
            {.score = 1.5});
        row("thin-story", start);
    }

    void firesAndStaysSilent()
    {
        QFETCH(const QString, rule);
        QFETCH(const QString, marked);
        QFETCH(const Verdicts, verdicts);
        QString text = QString(marked).remove(u'⟦').remove(u'⟧');
        const std::vector<Finding> findings = findingsIn(text, verdicts);
        for (const Finding &finding : std::views::reverse(findings)) {
            if (finding.rule == rule)
                text.insert(finding.span.end, u'⟧').insert(finding.span.start, u'⟦');
        }
        QCOMPARE(text, marked);
    }

    void aKeyFollowsItsPassageAndTellsUsesApart()
    {
        const QString text = u"It is gonna cost more. Work is gonna start soon."_s;
        const auto findings = findingsIn(text, {});
        QVERIFY(findings.at(0).key != findings.at(1).key);
        QCOMPARE(findingsIn(opening() + text, {}).at(1).key, findings.at(1).key);
    }

    void adviceIsRankedByWeightTimesReach()
    {
        const auto findings = findingsIn(opening() + u"Experts say it is gonna cost more."_s, {});
        Peers peers;
        peers.scores.fill(ScoreDistribution::of(std::array{4.5}));
        PerMeasure<double> scores{};
        PerMeasure<double> weights{};
        scores.fill(3.58);
        weights[Measure::Formality] = 0.2;
        weights[Measure::Referencing] = 0.1;
        QCOMPARE(rankAdvice(findings, scores, peers, weights).at(0).rule, u"informal-wording"_s);
        VERIFY_NEAR(rankAdvice(findings, scores, peers, weights).at(0).gain, 0.2, 1e-9);
        scores[Measure::Formality] = 4.4;
        QCOMPARE(rankAdvice(findings, scores, peers, weights).at(0).rule, u"vague-source"_s);
    }

    void noRuleAsksForMoreNoveltyOrAnotherTone()
    {
        for (const Rule &rule : rules())
            QVERIFY(infoOf(rule.aspect).role == MeasureRole::Merit && rule.aspect != Measure::Novelty);
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
