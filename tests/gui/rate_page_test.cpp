#include "core/files.h"
#include "core/ratings/assignments.h"
#include "core/ratings/protocol.h"
#include "core/ratings/submissions.h"
#include "tests/gui/desk.h"
#include "tests/ratings/rating_support.h"
#include "tests/support/house_library.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/report_view.h"
#include "ui/workspace.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QTabBar>
#include <QToolButton>
#include <QTreeView>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

enum RateTabIndex : std::uint8_t { Rating, MyRatings, Team, Gaps };

void type(const QString &keys)
{
    for (const QChar key : keys)
        QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

class RatingDesk : public Desk
{
public:
    /// With Ana before her first article.
    [[nodiscard]] bool start(const RatingProtocol &protocol = {.startsWithPractice = false}) const
    {
        runIn(libraryPath(),
              {u"import"_s, u"articles"_s, scratch().write(u"articles.csv"_s, articlesCsv(6))});
        Database database(libraryPath());
        protocol.saveIn(database);
        open("Rate");
        if (!QTest::qWaitFor([this] { return find("raterName")->hasFocus(); }, Patience))
            return false;
        type(u"Ana"_s);
        press(Qt::Key_Return);
        return waitForArticleOtherThan({});
    }

    QString story() const
    {
        const auto *view = find<QTextEdit>("ratedArticle");
        return view->isVisible() ? view->toPlainText().section(u'\n', 0, 0) : QString();
    }
    [[nodiscard]] bool waitForArticleOtherThan(const QString &earlier) const
    {
        return QTest::qWaitFor([&] { return !story().isEmpty() && story() != earlier; }, Patience);
    }
    [[nodiscard]] bool rate(const QString &digits) const
    {
        const QString rated = story();
        type(digits.leftJustified(MeasureCount, digits.back()));
        press(Qt::Key_Return);
        return QTest::qWaitFor([&] { return story() != rated; }, Patience);
    }

    QString marksShown() const
    {
        QString signs;
        for (const QToolButton *button : find("scales")->findChildren<QToolButton *>())
            signs += button->isChecked() ? button->text() : QString();
        return signs;
    }
    QStringList marksStored() const
    {
        return countingRatings(libraryPath()).replaceInStrings(QRegularExpression(u".* "_s), {});
    }
    std::vector<ListedSubmission> history() const
    {
        Database database(libraryPath());
        return allSubmissions(database);
    }

    /// Answers the file dialog that is open, and agrees to the preview, which it returns.
    [[nodiscard]] QString merge(const QString &path) const
    {
        chooseFile(path);
        if (!QTest::qWaitFor([this] { return find("confirmMerge")->isEnabled(); }, Patience))
            return {};
        const QString preview = find<QLabel>("mergeVerdict")->text();
        click("confirmMerge");
        return waitForNotice(u"Added"_s) ? preview : QString();
    }
    /// Then dismisses it.
    [[nodiscard]] bool waitForNotice(const QString &start) const
    {
        auto *notice = find<Notice>("rateNotice");
        const bool hasCome = QTest::qWaitFor([&] { return notice->message().startsWith(start); }, Patience);
        notice->findChild<QAbstractButton *>()->click();
        return hasCome;
    }

    void openTab(RateTabIndex tab) const { find<QTabBar>("rateTabs")->setCurrentIndex(tab); }
    int rowsOf(const char *list) const { return find<QTreeView>(list)->model()->rowCount(); }
};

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
    QTRY_COMPARE(desk.shown("interludeTitle"), u"Nothing is waiting for you");
    desk.click("interludeButton");
    desk.chooseFile(answer);
    QVERIFY(desk.waitForNotice(u"Wrote"_s));
}

} // namespace

class RatePageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fifteenDigitsAndEnterFinishAnArticle()
    {
        const RatingDesk desk;
        QVERIFY(desk.start());
        const QString first = desk.story();
        QCOMPARE(desk.marksShown(), u"");
        type(u"12"_s);
        press(Qt::Key_Return);
        QCOMPARE(desk.shown("guideQuestion"), infoOf(Measure::Descriptiveness).question);
        type(u"4"_s);
        press(Qt::Key_Backspace);
        type(u"0793451234512345"_s); // 7 and 9 are no marks, and the last is one too many.
        press(Qt::Key_Return);
        press(Qt::Key_Return);
        QVERIFY(desk.waitForArticleOtherThan(first));
        press(Qt::Key_Return);
        QCOMPARE(desk.marksShown(), u"");
        QCOMPARE(desk.marksStored(), {u"12-345123451234"_s});
        QCOMPARE(desk.history().size(), 1);
    }

    void reopensWithWhatWasSaved()
    {
        RatingDesk desk;
        QVERIFY(desk.start());
        const QString story = desk.story();
        type(u"5432123"_s);
        QTRY_COMPARE(desk.shown("ratingSaveState"), u"Saved 7 of 15");
        // Before the window closes, so that nothing is owed to a tidy exit.
        QCOMPARE(Database(desk.libraryPath()).strings("SELECT marks FROM unfinished_ratings"),
                 {u"5432123........"_s});
        desk.reopen();
        desk.open("Rate");
        QTRY_COMPARE(desk.story(), story);
        QCOMPARE(desk.marksShown(), u"5432123");
        QVERIFY(desk.rate(u"4"_s));
        QCOMPARE(desk.marksStored(), {u"543212344444444"_s});
    }

    void neverSaysSavedOnAFullDisk()
    {
        const RatingDesk desk;
        QVERIFY(desk.start());
        const QString story = desk.story();
        QSet<QString> states;
        {
            const FullDisk full;
            type(QString(MeasureCount, u'3'));
            press(Qt::Key_Return);
            for (int look = 0; look < 100; ++look) {
                states += desk.shown("ratingSaveState");
                QTest::qWait(3);
            }
            std::ignore = QTest::qWaitFor([&] { return desk.find("ratingProblem")->isVisible(); });
        }
        QCOMPARE(states, QSet({u"Saving…"_s, u"Not stored"_s}));
        QCOMPARE(desk.story(), story);
        QVERIFY(desk.marksStored().isEmpty());
        desk.find("ratingProblem")->findChild<QAbstractButton *>()->click();
        QTRY_COMPARE(desk.shown("ratingSaveState"), u"Saved 15 of 15");
        QVERIFY(!desk.find("ratingProblem")->isVisible());
    }

    void goesBackToCorrectAndKeepsHistory()
    {
        const RatingDesk desk;
        QVERIFY(desk.start());
        const QString first = desk.story();
        QVERIFY(desk.rate(u"3"_s));
        const QString second = desk.story();
        type(u"11"_s);
        press(Qt::Key_Left, Qt::AltModifier);
        QTRY_COMPARE(desk.story(), first);
        type(u"1"_s);
        press(Qt::Key_Escape);
        press(Qt::Key_Down);
        type(u"5"_s);
        press(Qt::Key_Return);
        QTRY_COMPARE(desk.story(), second);
        QCOMPARE(desk.marksShown(), u"11");
        QCOMPARE(desk.marksStored(), {u"353333333333333"_s});
        const QAbstractItemModelTester tester(desk.find<QTreeView>("myRatings")->model());
        desk.openTab(MyRatings);
        QTRY_COMPARE(desk.rowsOf("myRatings"), 2);
        desk.click("correctRating");
        QTRY_COMPARE(desk.story(), first);
    }

    void takesNotesAndSkipsWithAReason()
    {
        const RatingDesk desk;
        QVERIFY(desk.start());
        press(Qt::Key_Down, Qt::ControlModifier);
        press(Qt::Key_Down, Qt::ControlModifier);
        type(u"nIs 5 <b>sure?"_s);
        press(Qt::Key_Return);
        type(u"nThin"_s);
        press(Qt::Key_Return);
        QVERIFY(desk.rate(u"2"_s));
        const QString number = desk.history().at(0).id.sliced(1);
        QCOMPARE(desk.history().at(0).sheet.remarks(),
                 u"“Gov. Ruiz opened bridge %1 on Jan. 5.”: Is 5 <b>sure? | Thin"_s.arg(number));

        const QString skipped = desk.story();
        type(u"s"_s);
        QTest::keyClick(desk.find("skipReasons"), Qt::Key_Return);
        QVERIFY(desk.waitForArticleOtherThan(skipped));
        QCOMPARE(desk.history().at(1).sheet.skipReason, u"Not an article");
        QCOMPARE(desk.marksStored().size(), 1);
    }

    void practisesWithFeedbackThenSuggestsStopping()
    {
        const RatingDesk desk;
        QVERIFY(desk.start({.dailyNumber = 1}));
        for (int number = 1; number <= 3; ++number) {
            QTRY_COMPARE(desk.shown("ratingOrigin"), u"Practice %1 of 3"_s.arg(number));
            type(QString(MeasureCount, u'3'));
            press(Qt::Key_Return);
            QTRY_VERIFY(desk.find("feedback")->isVisible());
            VERIFY_CONTAINS(desk.find<QTextEdit>("feedback")->toPlainText(), u"model-labelled");
            QTest::qWait(QApplication::doubleClickInterval() * 2);
            press(Qt::Key_Return);
        }
        QTRY_COMPARE(desk.shown("ratingOrigin"), u"From the library");
        QVERIFY(desk.history().empty());
        QVERIFY(desk.rate(u"4"_s));
        QCOMPARE(desk.shown("interludeTitle"), u"A good place to stop");
        desk.click("interludeButton");
        QVERIFY(desk.rate(u"4"_s));
        QCOMPARE(desk.shown("ratingTally"), u"Rating as Ana · 2 of 1 today");
    }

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

QTEST_MAIN(RatePageTest)
#include "rate_page_test.moc"
