#include "core/library/texts.h"
#include "core/ratings/gaps.h"
#include "core/ratings/raters.h"
#include "core/ratings/sample.h"
#include "tests/ratings/office.h"

#include <rapidcheck.h>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

class RatingTeamTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sharesWorkEvenlyWithTheChosenOverlap()
    {
        Office lead(30);
        const QStringList team{u"Ana"_s, u"Bo/Li"_s, u"Bo Li"_s};
        const Report report = assignTexts(
            lead.database, {team, sampleTexts(lead.database, {}, {}, 24), 0.5, lead.scratch.path()});
        QMap<QString, QSet<QString>> given;
        for (const QString &rater : team) {
            Office desk(0);
            QCOMPARE(desk.merge(report.figures[u"files"][rater].toString()).added, 12);
            QCOMPARE(deskRater(desk.database), rater);
            for (const QString &id : desk.database.strings("SELECT id FROM articles"))
                given[rater] += id;
        }
        for (int pair = 0; pair < 3; ++pair)
            VERIFY_NEAR((given[team[pair]] & given[team[(pair + 1) % 3]]).size(), 4, 1);
        QCOMPARE(sampleTexts(lead.database, {}, {}, 24).size(), 6 + 12); // Untouched, and with one rater.
        QCOMPARE(releaseAssignments(lead.database, u"Ana"_s), 12);
    }

    void assignsNothingIfAFileCannotBeWritten()
    {
        Office lead;
        const AssignmentPlan plan{
            {u"Ana"_s}, sampleTexts(lead.database, {}, {}, 3), 1, lead.scratch.write(u"file"_s, "")};
        VERIFY_CONTAINS(failureOf([&] { assignTexts(lead.database, plan); }), plan.folder);
        QVERIFY(raters(lead.database).empty());
    }

    void ratingsStayWithTheTextThatWasRead()
    {
        Office desk;
        desk.rate(u"Ana"_s, u"a1"_s, u"2"_s);
        Office lead(0);
        lead.importArticlesFrom("id,title,body\na1,Rewritten,A newer body.\n");
        const qint64 import = lead.merge(u"Ana.ratings"_s, desk.send()).key;
        QCOMPARE(loadText(lead.database, ratedTexts(lead.database).at(0).text).title, u"Story 1");
        QCOMPARE(loadText(lead.database, textWithId(lead.database, u"a1"_s)).title, u"Rewritten");
        undoImport(lead.database, import);
        QCOMPARE(lead.submissions(), 0);
        QCOMPARE(lead.database.integer("SELECT count(*) FROM texts"), 1);
    }

    void twoDesksSwapFilesTwice()
    {
        Office one;
        Office other;
        one.rate(u"Ana"_s, u"a1"_s, u"2"_s);
        other.rate(u"Bo"_s, u"a1"_s, u"4"_s);
        one.merge(u"in.ratings"_s, other.send());
        other.merge(u"in.ratings"_s, one.send());
        QCOMPARE(other.merge(u"in.ratings"_s, one.send()).countsText(),
                 ImportOutcome{.duplicate = 2}.countsText());
        QCOMPARE(one.merge(u"renamed.json"_s, other.send().replace('\n', "\r\n")).duplicate, 2);
        QCOMPARE(one.ratings(), QStringList({u"a1 Ana 222222222222222"_s, u"a1 Bo 444444444444444"_s}));
        QCOMPARE(other.ratings(), one.ratings());
        QCOMPARE(one.submissions() + other.submissions(), 4);
    }

    void mergesInAnyOrderAnyNumberOfTimes()
    {
        Office desk(3);
        std::vector<QByteArray> files;
        for (int turn = 0; turn < 8; ++turn) {
            const QString rater = turn % 2 == 0 ? u"Ana"_s : u"Bo"_s;
            desk.rate(rater, u"a%1"_s.arg(turn % 3), QString::number(1 + (turn % 5)),
                      turn == 7 ? u"Broken"_s : QString());
            files.push_back(desk.send(rater));
        }
        Office lead(0);
        QVERIFY(rc::check([&] {
            auto order = *rc::gen::resize(
                6, rc::gen::container<std::vector<int>>(rc::gen::resize(100, rc::gen::inRange(0, 8))));
            for (const int last : {6, 7})
                order.insert(
                    order.begin()
                        + *rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, std::ssize(order) + 1)),
                    last);
            lead.database.run("DELETE FROM ratings");
            for (const int file : order)
                lead.merge(u"in.ratings"_s, files[file]);
            RC_ASSERT(lead.send() == desk.send());
        }));
        QCOMPARE(lead.ratings(), desk.ratings());
    }

    void aDamagedOrNewerFileChangesNothing()
    {
        Office desk;
        desk.rate(u"Ana"_s, u"a1"_s, u"2"_s);
        const QByteArray whole = desk.send();
        Office lead(0);
        const auto refusal = [&](const QByteArray &bytes) {
            return failureOf([&] { lead.merge(u"Ana.ratings"_s, bytes); });
        };
        for (qsizetype length = 0; length < whole.size() - 1; length += 41)
            VERIFY_CONTAINS(refusal(whole.first(length)), u"Ana.ratings is cut short");
        VERIFY_CONTAINS(refusal(QByteArray(whole).replace("222222222222222", "522222222222222")), u"altered");
        VERIFY_CONTAINS(refusal(QByteArray(whole).replace("Ruiz", "Diaz")), u"altered");
        VERIFY_CONTAINS(refusal(QByteArray(whole).replace("file\":1", "file\":2")), u"newer Copydesk");
        QCOMPARE(
            lead.database.integer("SELECT (SELECT count(*) FROM texts) + (SELECT count(*) FROM imports)"), 0);
    }

    void previewSaysWhatAMergeWouldDo()
    {
        Office desk;
        Office lead(2);
        desk.rate(u"Ana"_s, u"a1"_s, u"2"_s);
        lead.merge(u"in.ratings"_s, desk.send());
        desk.rate(u"Ana"_s, u"a1"_s, u"3"_s);
        desk.rate(u"Ana"_s, u"a4"_s, u"3"_s);
        const ImportOutcome foreseen = lead.preview(u"in.ratings"_s, desk.send());
        QCOMPARE(
            foreseen.notices,
            {u"This would add 1 new rating (1 by Ana); 1 correction; 1 text that the library lacked. 1 is here already."_s});
        QCOMPARE(lead.submissions(), 1);
        QCOMPARE(textWithId(lead.database, u"a4"_s), 0);
        QCOMPARE(lead.merge(u"in.ratings"_s, desk.send()).countsText(), foreseen.countsText());
    }

    void settlesGapsAndKeepsTheOriginals()
    {
        Office office;
        office.rate(u"Ana"_s, u"a1"_s, u"12-3"_s);
        office.rate(u"Bo"_s, u"a1"_s, u"3353"_s);
        const QStringList originals = office.ratings();
        QCOMPARE(gaps(office.database).size(), 1);
        const Gap gap = gaps(office.database).front();
        QCOMPARE(gap.marks, u"Ana: 1, Bo: 3");
        const auto fluency = [&] { return ratedTexts(office.database).at(0).means()[Measure::Fluency]; };
        adjudicate(office.database, gap.text, gap.measure, 5);
        QCOMPARE(fluency(), 5);
        QCOMPARE(office.ratings(), originals);
        adjudicate(office.database, gap.text, gap.measure, {});
        QCOMPARE(fluency(), 2);
        setExcluded(office.database, u"Bo"_s, true);
        QCOMPARE(fluency(), 1);
        setExcluded(office.database, u"Bo"_s, false);
        QCOMPARE(office.ratings(), originals);
        addAssignment(office.database, gap.text, u"Cy"_s);
        QVERIFY(gaps(office.database, u"Cy"_s).empty());
    }

    void listsGapsArticleByArticleWithTheWidestFirst()
    {
        Office office;
        office.rate(u"Ana"_s, u"a1"_s, u"1"_s);
        office.rate(u"Bo"_s, u"a1"_s, u"41"_s);
        office.rate(u"Ana"_s, u"a2"_s, u"1"_s);
        office.rate(u"Bo"_s, u"a2"_s, u"351"_s);
        QStringList order;
        for (const Gap &gap : gaps(office.database))
            order += gap.id + u':' + QString::number(gap.points);
        QCOMPARE(order.join(u' '), u"a2:2 a2:4 a1:3");
    }

    void worksFromTheCommandLine()
    {
        Office office;
        const auto run = [&](const QString &words) {
            return runIn(office.database.path(), words.split(u' '));
        };
        const QByteArray rows = "a1,Ana,1,,3,3,3,3,3,3,3,3,3,3,3,3,3\na1,Bo,4,3,3,3,3,3,3,3,3,3,3,3,3,3,3\n";
        QCOMPARE(run(u"import ratings "_s + office.scratch.write(u"in.csv"_s, WideHeader + rows)).exitCode,
                 0);
        QCOMPARE(run(u"export ratings --format csv"_s).output, WideHeader + rows);
        QCOMPARE(run(u"adjudicate a1 fluency 2"_s).exitCode, 0);
        QCOMPARE(run(u"gaps --format json"_s).jsonLines().at(0)[u"gaps"][0][u"settled"].toInt(), 2);
        QVERIFY(run(u"raters exclude Bo"_s).output.contains("excluded"));
        VERIFY_CONTAINS(run(u"raters restore Cy"_s).messages, u"no rater called “Cy”");
        QVERIFY(run(u"protocol --raters-per-article 3 --practice off"_s)
                    .output.contains("raters_per_article: 3"));
        QCOMPARE(run(u"assign --format json --rater Ana --rater Cy --rater Di a1 a2 --out "_s
                     + office.scratch.path())
                     .jsonLines()
                     .at(0)[u"assigned"]
                     .toInt(),
                 5);
    }
};

QTEST_GUILESS_MAIN(RatingTeamTest)
#include "rating_team_test.moc"
