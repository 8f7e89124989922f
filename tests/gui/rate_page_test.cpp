#include "tests/gui/rating_desk.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QScrollBar>
#include <QSplitter>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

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
            const QDeadlineTimer patience(Patience);
            for (int looksSinceFailure = 0; looksSinceFailure < 100 && !patience.hasExpired();) {
                states += desk.shown("ratingSaveState");
                looksSinceFailure += desk.find("ratingProblem")->isVisible() ? 1 : 0;
                QTest::qWait(3);
            }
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
        QTRY_VERIFY(desk.find<QTextEdit>("myRatingsArticle")->toPlainText().startsWith(first));
        QTRY_VERIFY(!desk.find("correctRating")->size().isEmpty());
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
            press(Qt::Key_Space);
            QVERIFY(desk.find<QTextEdit>("feedback")->verticalScrollBar()->value() > 0);
            QTest::qWait(QApplication::doubleClickInterval() * 2);
            press(Qt::Key_Return);
        }
        QTRY_COMPARE(desk.shown("ratingOrigin"), u"From the library");
        QVERIFY(desk.history().empty());
        QVERIFY(desk.rate(u"4"_s));
        QCOMPARE(desk.shown("interludeTitle"), u"A good place to stop");
        type(u"s"_s);
        QVERIFY(!desk.find("skipReasons")->isVisible());
        QTest::qWait(QApplication::doubleClickInterval() * 2);
        press(Qt::Key_Return);
        QVERIFY(desk.rate(u"4"_s));
        QCOMPARE(desk.shown("ratingTally"), u"Rating as Ana · 2 today");
    }

    void undoesAndRedoesMarksOfTheArticleInView()
    {
        const RatingDesk desk;
        QVERIFY(desk.start());
        type(u"123"_s);
        press(Qt::Key_Up);
        type(u"5"_s);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.marksShown(), u"123");
        desk.trigger("undo");
        desk.trigger("undo");
        desk.trigger("redo");
        QTRY_COMPARE(desk.shown("ratingSaveState"), u"Saved 2 of 15");
        QVERIFY(desk.rate(u"4"_s));
        desk.trigger("undo");
        QCOMPARE(desk.marksShown(), u"");
        QCOMPARE(desk.marksStored(), {u"124444444444444"_s});
    }

    void findsAnEarlierRatingAndShowsItWhole()
    {
        const RatingDesk desk;
        QVERIFY(desk.start());
        const QString first = desk.story();
        type(u"nWho <b>pays?"_s);
        press(Qt::Key_Return);
        QVERIFY(desk.rate(u"2"_s));
        QVERIFY(desk.rate(u"3"_s));
        desk.openTab(Remarks);
        QTRY_COMPARE(desk.find<QTextEdit>("remarksInFull")->toPlainText(), u"Who <b>pays?");
        desk.openTab(MyRatings);
        QTRY_COMPARE(desk.rowsOf("myRatings"), 2);
        press(Qt::Key_F, Qt::ControlModifier);
        type(u"PAYS"_s);
        QCOMPARE(desk.rowsOf("myRatings"), 1);
        QTRY_VERIFY(desk.find<QTextEdit>("myRatingsArticle")->toPlainText().startsWith(first));
        press(Qt::Key_Return);
        press(Qt::Key_Return);
        QTRY_COMPARE(desk.story(), first);
    }

    void remembersTheTabAndThePanes()
    {
        RatingDesk desk;
        QVERIFY(desk.start());
        const auto articleWidth = [&] { return desk.find<QSplitter>("ratingPanes")->sizes().constFirst(); };
        const int atFirst = articleWidth();
        QWidget *border = desk.find<QSplitter>("ratingPanes")->handle(1);
        QTest::mousePress(border, Qt::LeftButton, {}, {4, 50});
        QTest::mouseMove(border, {-116, 50});
        QTest::mouseRelease(border, Qt::LeftButton, {}, {4, 50});
        const int dragged = articleWidth();
        QVERIFY(dragged < atFirst - 100);
        press(Qt::Key_PageDown, Qt::ControlModifier);

        desk.reopen();
        desk.open("Rate");
        QVERIFY(desk.find("myRatings")->isVisible());
        desk.openTab(Rating);
        QVERIFY(desk.waitForArticleOtherThan({}));
        QTRY_COMPARE(articleWidth(), dragged);
    }

    /// 1920 × 1080 at 200%, less the window's own parts.
    void fitsASmallScreenAndKeepsTheScaleInView()
    {
        const RatingDesk desk;
        QVERIFY(desk.start());
        QWidget *page = desk.find("rateTabs")->parentWidget();
        const QSize room(875, 480);
        QCOMPARE(page->minimumSizeHint().expandedTo(room), room);
        const auto *last = desk.find("scales")->findChild<QWidget *>(u"quality"_s);
        page->setFixedSize(room);
        QTRY_VERIFY(last->visibleRegion().boundingRect() != last->rect());
        type(QString(AspectCount, u'3'));
        QCOMPARE(last->visibleRegion().boundingRect(), last->rect());
    }

    void namesWhateverTakesTheFocus()
    {
        const RatingDesk desk;
        QVERIFY(desk.start());
        QVERIFY(desk.rate(u"3"_s));
        for (const auto &[tab, part] :
             {std::pair{Rating, "scales"}, {MyRatings, "correctRating"}, {Team, "raters"}}) {
            desk.openTab(tab);
            QTRY_VERIFY(desk.find(part)->isVisible());
            for (QWidget *widget : desk.find("rateTabs")->parentWidget()->findChildren<QWidget *>()) {
                if (widget->isVisible() && widget->focusPolicy() != Qt::NoFocus
                    && widget->focusProxy() == nullptr)
                    QTRY_VERIFY2(
                        !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                        widget->metaObject()->className());
            }
        }
    }
};

QTEST_MAIN(RatePageTest)
#include "rate_page_test.moc"
