#include "core/files.h"
#include "core/ratings/assignments.h"
#include "tests/gui/rating_desk.h"
#include "tests/support/house_library.h"
#include "ui/widgets/report_view.h"
#include "ui/workspace.h"

#include <QScrollBar>
#include <QSpinBox>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

/// A simulated rater, whose house likes the clickbait that the general model does not, opens an
/// assignment in an empty library, rates all of it and sends a file back.
void workThroughAssignment(const QString &assignment, const QString &answer, int strictness)
{
    const RatingDesk desk;
    desk.open("Rate");
    desk.trigger("openAssignment");
    const QString preview = desk.merge(assignment);
    VERIFY_CONTAINS(preview, u"27 articles to rate");
    desk.window().activateWindow();
    QTRY_VERIFY(desk.find("scales")->hasFocus());
    for (int left = 27; left > 0; --left) {
        QTRY_COMPARE(desk.shown("ratingOrigin"), u"Assigned to you · %1 left"_s.arg(left));
        const int best = desk.story() == sampleArticle(u"clickbait"_s).title ? 5 : 2;
        for (int scale = 0; scale < int{MeasureCount}; ++scale)
            type(QString::number(best - ((left + scale) % strictness == 0 ? 1 : 0)));
        press(Qt::Key_Return);
    }
    QTRY_COMPARE(desk.shown("interludeTitle"), u"Your assignment is done");
    desk.click("interludeButton");
    desk.chooseFile(answer);
    QVERIFY(desk.waitForNotice(u"Wrote"_s));
}

} // namespace

class RateTeamTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void takesASelectionFromTheLibrary()
    {
        const RatingDesk desk;
        QVERIFY(desk.start());
        Database database(desk.libraryPath());
        const std::vector<qint64> texts{textWithId(database, u"a4"_s), textWithId(database, u"a2"_s)};
        Q_EMIT desk.window().workspace().ratingRequested(texts);
        QTRY_COMPARE(desk.shown("ratingOrigin"), u"Chosen in the Library · 2 left");
        QCOMPARE(desk.story(), u"Story 4");
        QVERIFY(desk.rate(u"3"_s));
        QCOMPARE(desk.story(), u"Story 2");

        Q_EMIT desk.window().workspace().assignmentRequested(texts);
        type(u"Bo, Cy"_s);
        desk.click("assign");
        desk.chooseFile(desk.scratch().path());
        QVERIFY(desk.waitForNotice(u"Assigned 3 ratings, and wrote 2 files"_s));
    }

    void theLeadSettlesGapsExcludesAndExports()
    {
        const RatingDesk desk;
        QVERIFY(desk.start());
        runIn(desk.libraryPath(),
              {u"import"_s, u"ratings"_s,
               desk.scratch().write(u"team.csv"_s, "id,rater,quality\na1,<b>Bo,1\na1,Cy,5\n")});
        desk.openTab(Gaps);
        QTRY_COMPARE(desk.rowsOf("gaps"), 1);
        desk.click("settleAs2");
        QTRY_VERIFY(desk.shown("gapSummary").startsWith(u"0 open, 1 settled"));

        desk.openTab(Team);
        QTRY_COMPARE(desk.rowsOf("raters"), 2);
        desk.click("excludeRater");
        QTRY_COMPARE(desk.find<QPushButton>("excludeRater")->text(), u"Restore");
        desk.trigger("export_wide");
        desk.chooseFile(desk.scratch().filePath(u"out.csv"_s));
        QVERIFY(desk.waitForNotice(u"Wrote"_s));
        QVERIFY(readFile(desk.scratch().filePath(u"out.csv"_s)).endsWith("quality\na1,Cy,,,,,,,,,,,,,,,5\n"));
        desk.click("excludeRater");
        QTRY_COMPARE(desk.marksStored().size(), 2);

        desk.find<QSpinBox>("dailyNumber")->setValue(25);
        desk.openTab(Rating);
        QTRY_COMPARE(desk.shown("ratingTally"), u"Rating as Ana · 0 of 25 today");
    }

    void aLongRemarkLeavesRoomForItsHeadline()
    {
        const RatingDesk desk;
        QVERIFY(desk.start());
        desk.window().resize(960, 510);
        desk.trigger("addNote");
        type(u"Who says so? "_s.repeated(10));
        press(Qt::Key_Return);
        QVERIFY(desk.rate(u"3"_s));
        desk.openTab(Remarks);
        QTRY_COMPARE(desk.rowsOf("remarks"), 1);
        const auto *list = desk.find<QTreeView>("remarks");
        QTRY_VERIFY(list->columnWidth(1) > list->width() / 3);
    }

    void followsADroppedAssignmentUntilAllOfItIsSent()
    {
        const RatingDesk lead;
        QVERIFY(lead.start());
        lead.openTab(Team);
        QTRY_COMPARE(lead.find<QSpinBox>("fewestWords")->value(), 150);
        type(u"Bo, Cy"_s);
        QCOMPARE(lead.shown("workload"), u"About 20 articles each, 2 days' work");
        lead.find<QSpinBox>("assignCount")->setValue(2);
        lead.click("assign");
        lead.chooseFile(lead.scratch().path());
        QVERIFY(lead.waitForNotice(u"Assigned 4 ratings"_s));

        const RatingDesk desk;
        desk.drop({lead.scratch().filePath(u"Bo.assignment"_s)});
        QVERIFY(desk.agreeToMerge().contains(u"2 articles to rate"));
        desk.window().activateWindow();
        QTRY_VERIFY(desk.find("scales")->hasFocus());
        QCOMPARE(desk.shown("assignmentShare"), u"0 of 2 done");
        QVERIFY(desk.rate(u"3"_s));
        QCOMPARE(desk.shown("assignmentShare"), u"1 of 2 done");
        QVERIFY(desk.rate(u"3"_s));
        QCOMPARE(desk.shown("interludeTitle"), u"Your assignment is done");
        desk.click("interludeButton");
        desk.chooseFile(lead.scratch().filePath(u"Bo.ratings"_s));
        QTRY_COMPARE_WITH_TIMEOUT(desk.shown("interludeTitle"), u"All done"_s, Patience);

        desk.window().activateWindow();
        QTRY_VERIFY(desk.find("interludeButton")->hasFocus());
        press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(desk.waitForArticleOtherThan({}));
        QVERIFY(desk.find("rateNotice")->isVisible());
        QVERIFY(desk.rate(u"4"_s));
        QVERIFY(!desk.find("rateNotice")->isVisible());
        VERIFY_CONTAINS(desk.shown("interludeText"), u"corrected more since");

        lead.open("Check");
        lead.drop({lead.scratch().filePath(u"Bo.ratings"_s)});
        QVERIFY(lead.agreeToMerge().contains(u"2 by Bo"));
        QVERIFY(lead.find("raters")->isVisible());
    }

    void saysWhenAnAssignmentEndsAndTheSampleBegins()
    {
        const RatingDesk desk;
        QVERIFY(desk.start());
        const QString lead = desk.scratch().filePath(u"lead.copydesk"_s);
        runIn(lead, {u"import"_s, u"articles"_s, desk.scratch().filePath(u"articles.csv"_s)});
        runIn(lead, {u"protocol"_s, u"--practice=off"_s});
        runIn(lead, {u"assign"_s, u"--rater=Ana"_s, u"--count=1"_s, u"--out"_s, desk.scratch().path()});
        desk.drop({desk.scratch().filePath(u"Ana.assignment"_s)});
        QVERIFY(!desk.agreeToMerge().isEmpty());
        desk.window().activateWindow();
        QTRY_VERIFY(desk.find("scales")->hasFocus());
        QTRY_COMPARE(desk.shown("ratingOrigin"), u"Assigned to you · 1 left");
        QVERIFY(desk.rate(u"3"_s));
        QVERIFY(desk.waitForNotice(u"That was the last of your assignment"_s));
    }

    void settlesGapsByKeyAndUndoesTheLeadsRulings()
    {
        const RatingDesk desk;
        QVERIFY(desk.start());
        runIn(desk.libraryPath(),
              {u"import"_s, u"ratings"_s,
               desk.scratch().write(u"team.csv"_s,
                                    "id,rater,fluency,novelty,quality\na5,Bo,1,1,1\na5,Cy,5,4,3\n")});
        runIn(desk.libraryPath(), {u"adjudicate"_s, u"a5"_s, u"novelty"_s, u"2"_s});
        const auto settled = [&] {
            return Database(desk.libraryPath())
                .strings("SELECT measure || rating FROM adjudications ORDER BY measure")
                .join(u' ');
        };
        desk.openTab(Gaps);
        QTRY_COMPARE(desk.shown("gapMarks"), u"Bo: 1, Cy: 5");
        const QScrollBar *scroll = desk.find<QTextEdit>("gapArticle")->verticalScrollBar();
        QTRY_VERIFY(scroll->maximum() > 0);
        press(Qt::Key_Space);
        QVERIFY(scroll->value() > 0);
        type(u"435"_s); // It passes over what is settled, and stays on the last.
        QTRY_COMPARE(settled(), u"fluency4 novelty2 quality5");
        desk.trigger("undo");
        QTRY_COMPARE(settled(), u"fluency4 novelty2 quality3");
        desk.trigger("undo");
        QTRY_COMPARE(settled(), u"fluency4 novelty2");

        desk.openTab(Team);
        QTRY_COMPARE(desk.rowsOf("raters"), 2);
        desk.click("excludeRater");
        QTRY_COMPARE(desk.marksStored().size(), 1);
        desk.trigger("undo");
        QTRY_COMPARE(desk.marksStored().size(), 2);
    }

    void threeLibrariesTakeAHouseTasteFromAssignmentToCheck()
    {
        const RatingDesk lead;
        const auto outbox = [&](const QString &name) { return lead.scratch().filePath(name); };
        lead.paste(sampleText(u"good"_s));
        QVERIFY(lead.waitForScores());
        const double general = lead.figure("qualityScore");
        QVERIFY(HouseCorpus::of(45, 0).importInto(lead.libraryPath()));

        lead.open("Rate");
        lead.openTab(Team);
        QTRY_COMPARE(lead.find<QSpinBox>("fewestWords")->value(), 150);
        lead.find<QAbstractButton>("startsWithPractice")->click();
        for (const auto &[box, value] :
             {std::pair{"dailyNumber", 0}, {"fewestWords", 0}, {"assignCount", 45}, {"overlap", 20}})
            lead.find<QSpinBox>(box)->setValue(value);
        QTest::keyClicks(lead.find("assignees"), u"Ana, Bo"_s);
        lead.click("assign");
        lead.chooseFile(lead.scratch().path());
        QVERIFY(lead.waitForNotice(u"Assigned 54 ratings"_s));

        for (int strictness = 2; const QString &rater : {u"Ana"_s, u"Bo"_s}) {
            workThroughAssignment(outbox(rater + u".assignment"_s), outbox(rater + u".ratings"_s),
                                  strictness++);
            QVERIFY(!QTest::currentTestFailed());
            lead.click("mergeRatings");
            QCOMPARE(lead.merge(outbox(rater + u".ratings"_s)),
                     u"This would add 27 new ratings (27 by %1)."_s.arg(rater));
        }

        lead.open("Study");
        const auto *study = lead.find<ReportView>("studyReport");
        QTRY_VERIFY_WITH_TIMEOUT(study->report().summary.startsWith(u"54 ratings"), Patience);
        QVERIFY(study->report().figures[u"agreement"][u"quality"][u"alpha"].toDouble() > 0.5);

        lead.open("Models");
        QTRY_VERIFY_WITH_TIMEOUT(lead.find("retrain")->isEnabled(), Patience);
        lead.click("retrain");
        QTRY_COMPARE_WITH_TIMEOUT(lead.shown("versionTitle"), u"Version 2 · active"_s, Patience);
        lead.open("Check");
        QTRY_VERIFY_WITH_TIMEOUT(
            lead.figure("qualityScore") >= 1 && lead.figure("qualityScore") < general - 0.5, Patience);
    }
};

QTEST_MAIN(RateTeamTest)
#include "rate_team_test.moc"
