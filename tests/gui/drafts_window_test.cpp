#include "tests/gui/desk.h"
#include "ui/widgets/parts.h"

#include <QMenu>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

const QMimeData &copied(const Desk &desk)
{
    QApplication::clipboard()->clear();
    desk.trigger("copyArticle");
    return *QApplication::clipboard()->mimeData();
}

} // namespace

class DraftsWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void textComesBackUnchanged_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("sample") << sampleText(u"good"_s);
        QTest::newRow("Windows")
            << u"\r\nMayor quits \r\n\r\n\r\nShe\u00A0left\tat 5 🔥  <b>today</b>.\r\n"_s;
        QTest::newRow("Markdown") << u"# Mayor quits\nShe [left](https://x.example/a) *today*."_s;
        QTest::newRow("front matter") << u"---\ntitle: 'Mayor quits'\ntags: a\n---\n\nShe left."_s;
        QTest::newRow("no headline") << sampleArticle(u"good"_s).body;
    }

    void textComesBackUnchanged()
    {
        QFETCH(const QString, text);
        Desk desk;
        desk.paste(text);
        QCOMPARE(copied(desk).text(), text);
        desk.reopen();
        QTRY_VERIFY(!desk.body()->text().isEmpty());
        QCOMPARE(copied(desk).text(), text);
    }

    void linksSurviveEditingAndReopening()
    {
        Desk desk;
        desk.paste(
            u"Mayor quits\nThe report is late. Read the report"_s,
            u"<h1 style='color: red'>Mayor quits</h1><p>The report is late. Read the <a href=\"https://x.example/?a&amp;b\">report</a></p>"_s);
        QTest::keyClicks(desk.body(), u"New: "_s);
        QTest::keyClick(desk.body(), Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(desk.body(), u" now."_s);
        desk.reopen();
        QTRY_VERIFY(!desk.body()->text().isEmpty());
        const QString html = copied(desk).html();
        VERIFY_CONTAINS(html, u"<p>New: The report is late. Read the <a "
                              u"href=\"https://x.example/?a&amp;b\">report</a> now.</p>");
        QVERIFY(!html.contains(u"red"));
    }

    void aWrongSplitIsEasyToCorrect()
    {
        const Desk desk;
        const QString text = u"By Ana Ruiz\nThe gate failed."_s;
        desk.paste(text);
        desk.trigger("correctSplit");
        QCOMPARE(desk.headline()->text(), QString());
        QCOMPARE(desk.body()->text(), text);
        desk.trigger("correctSplit");
        QCOMPARE(desk.headline()->text(), u"By Ana Ruiz"_s);
    }

    void aLeadIsNotTakenForAHeadline()
    {
        const Desk desk;
        desk.paste(sampleArticle(u"good"_s).body);
        QCOMPARE(desk.headline()->text(), QString());
    }

    void savedMeansOnDiskWhileTheWindowIsStillOpen()
    {
        const Desk desk;
        QTest::keyClicks(desk.body(), u"The gate failed."_s);
        QCOMPARE(desk.shown("saveState"), u"Saving…"_s);
        QTRY_COMPARE(desk.shown("saveState"), u"Saved"_s);
        QCOMPARE(Library(desk.libraryPath()).drafts.list().at(0).opening, u"The gate failed."_s);
    }

    void aFailedSaveIsShownAndMadeGood()
    {
        const Desk desk;
        Library library(desk.libraryPath());
        library.database.run(
            "CREATE TRIGGER full BEFORE INSERT ON drafts BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
        QTest::keyClicks(desk.body(), u"The gate failed."_s);
        QTRY_COMPARE(desk.shown("saveState"), u"Not saved"_s);
        VERIFY_CONTAINS(desk.find<Notice>("saveProblem")->message(), u"disk is full");
        QVERIFY(!desk.window().close());

        desk.trigger("newDraft");
        library.database.run("DROP TRIGGER full");
        QTRY_COMPARE_WITH_TIMEOUT(library.drafts.list().size(), 1, Patience);
    }

    void anotherArticleBeginsAnotherDraft()
    {
        const Desk desk;
        desk.paste(sampleText(u"good"_s));
        desk.body()->selectAll();
        desk.paste(sampleText(u"weak"_s));
        QCOMPARE(desk.headline()->text(), u"Council news"_s);

        auto *menu = desk.find<QMenu>("drafts");
        menu->popup({});
        QTRY_COMPARE(menu->actions().size(), 2);
        menu->actions().constLast()->trigger();
        QTRY_COMPARE(desk.body()->text(), sampleArticle(u"good"_s).body);
    }

    void aDroppedFileOpens()
    {
        const Desk desk;
        desk.drop({desk.scratch().write(u"story.md"_s, "# Mayor quits\r\n\r\nShe left.")},
                  desk.body()->viewport());
        QTRY_COMPARE_WITH_TIMEOUT(desk.headline()->text(), u"Mayor quits"_s, Patience);
    }
};

QTEST_MAIN(DraftsWindowTest)
#include "drafts_window_test.moc"
