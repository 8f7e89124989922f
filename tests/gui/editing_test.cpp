#include "tests/gui/desk.h"

#include "core/library/database.h"
#include "core/library/drafts.h"

#include <QMenu>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier)
{
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

qsizetype draftsIn(const QString &path)
{
    Database database(path);
    return std::ssize(Drafts(database).list());
}

} // namespace

class EditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void findsCurlyQuotesByStraightOnesAndGoesRound()
    {
        const Desk desk;
        desk.paste(u"Dam\n\nIt’s late. The dam holds, and it's dry."_s);
        press(Qt::Key_F);
        QTest::keyClicks(QApplication::focusWidget(), u"it's"_s);
        QCOMPARE(desk.body()->textCursor().selectedText(), u"It’s"_s);
        QCOMPARE(desk.shown("matchCount"), u"1 of 2"_s);
        press(Qt::Key_Return, {});
        QCOMPARE(desk.shown("matchCount"), u"2 of 2"_s);
        press(Qt::Key_F3, {});
        QCOMPARE(desk.shown("matchCount"), u"1 of 2"_s);
        press(Qt::Key_F3, Qt::ShiftModifier);
        QCOMPARE(desk.shown("matchCount"), u"2 of 2"_s);
        press(Qt::Key_Escape, {});
        QVERIFY(desk.body()->hasFocus() && desk.shown("matchCount").isEmpty());
    }

    void replacingAllIsLiteralAndOneStepToUndo()
    {
        const Desk desk;
        const QString body = u"Mr. Bill (54) read the bill. Mrs Bill left, and Mr. Bill stayed."_s;
        desk.paste(u"Vote\n\n"_s + body);
        press(Qt::Key_F);
        desk.find<QLineEdit>("findWords")->setText(u"Mr. Bill"_s);
        desk.find<QLineEdit>("replacement")->setText(u"\\1 Mr. Bill"_s);
        desk.trigger("replaceAll");
        QCOMPARE(desk.body()->text(),
                 u"\\1 Mr. Bill (54) read the bill. Mrs Bill left, and \\1 Mr. Bill stayed."_s);
        desk.trigger("undo");
        QCOMPARE(desk.body()->text(), body);
    }

    void undoTakesBackTypingAndDismissalsInTurn()
    {
        const Desk desk;
        desk.click("weakSample");
        QVERIFY(desk.waitForScores());
        const QString body = desk.body()->text();
        const auto findings = desk.body()->extraSelections().size();
        press(Qt::Key_End);
        press(Qt::Key_Space, {});
        press(Qt::Key_F8, {});
        press(Qt::Key_D);
        QTRY_COMPARE_WITH_TIMEOUT(desk.body()->extraSelections().size(), findings - 1, Patience);

        press(Qt::Key_Z);
        QTRY_COMPARE_WITH_TIMEOUT(desk.body()->extraSelections().size(), findings, Patience);
        QCOMPARE(desk.body()->text(), body + u' ');
        press(Qt::Key_Z);
        QCOMPARE(desk.body()->text(), body);
    }

    void aDeletedDraftComesBackWithUndo()
    {
        const Desk desk;
        desk.click("goodSample");
        QTRY_COMPARE(desk.shown("saveState"), u"Saved"_s);
        desk.trigger("deleteDraft");
        QCOMPARE(desk.body()->text(), QString());
        QTRY_COMPARE(draftsIn(desk.libraryPath()), 0);

        press(Qt::Key_Z);
        QCOMPARE(desk.body()->text(), sampleArticle(u"good"_s).body);
        QTRY_COMPARE(draftsIn(desk.libraryPath()), 1);
    }

    void pastesWithoutLinksOnRequest()
    {
        const Desk desk;
        desk.paste(u"See this."_s, u"See <a href='https://news.example'>this</a>."_s);
        press(Qt::Key_End);
        press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(desk.body()->text(), u"See this.See this."_s);
        QCOMPARE(std::ssize(desk.body()->content().marks), 1);
    }

    void anOldDraftIsFoundAmongMany()
    {
        const Desk desk;
        for (int number = 1; number <= 30; ++number) {
            desk.trigger("newDraft");
            desk.paste(u"Story %1 of the day\n\nIts text."_s.arg(number));
        }
        auto *menu = desk.find<QMenu>("drafts");
        menu->popup({});
        QTRY_VERIFY_WITH_TIMEOUT(menu->actions().constLast()->text().contains(u"30"), Patience);
        QVERIFY(menu->actions().size() < 20);
        menu->hide();
        desk.trigger("allDrafts");
        QTest::keyClicks(desk.find("draftSearch"), u"story 2 of"_s);
        QTest::keyClick(desk.find("draftSearch"), Qt::Key_Return);
        QTRY_COMPARE(desk.headline()->text(), u"Story 2 of the day"_s);
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
