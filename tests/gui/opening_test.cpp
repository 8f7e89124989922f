#include "core/library/database.h"
#include "tests/gui/desk.h"
#include "tests/support/web_server.h"
#include "ui/widgets/parts.h"
#include "ui/workspace.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QTreeWidget>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

void openAddress(const Desk &desk, const QString &address)
{
    desk.trigger("openAddress");
    auto *dialog = desk.window().findChildren<QInputDialog *>().constLast();
    dialog->setTextValue(address);
    dialog->accept();
}

} // namespace

class OpeningTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aFileOpensWithItsNoticesThoughThereIsNoEncoder()
    {
        Desk desk;
        desk.reopen(desk.scratch().write(
                        u"story.html"_s,
                        "<h1>Gate fails</h1><p>It broke.</p><p>Photo: Bo Li</p><p>It is mended.</p>"),
                    {u"--encoder"_s, desk.scratch().path()});
        QTRY_COMPARE_WITH_TIMEOUT(desk.headline()->text(), u"Gate fails"_s, Patience);
        QCOMPARE(desk.body()->text(), u"It broke.\n\nIt is mended."_s);
        QVERIFY(desk.find("readingNotices")->isVisible());
        QCOMPARE(desk.find<Notice>("readingNotices")->message(), u"Set aside: 1 caption."_s);
        desk.trigger("newDraft");
        QVERIFY(!desk.find("readingNotices")->isVisible());
    }

    void aLaterAddressSupersedesASlowOneAndAFailureKeepsTheDraft()
    {
        WebServer site;
        const Desk desk;
        openAddress(desk, site.serve("/slow", {.body = "Slow\nIt is late.", .delay = Patience}));
        openAddress(desk, site.serve("/dam", {"<html><h1>Gate fails</h1><p>It broke.</p>"}));
        QTRY_COMPARE_WITH_TIMEOUT(desk.headline()->text(), u"Gate fails"_s, Patience);
        QCOMPARE(desk.find<Notice>("problem")->message(), QString());

        openAddress(desk, site.url("/missing"));
        QTRY_VERIFY_WITH_TIMEOUT(desk.find<Notice>("problem")->message().contains(u"404"), Patience);
        QCOMPARE(desk.body()->text(), u"It broke."_s);
    }

    void captionsInPastedRichTextAreKeptButNotScored()
    {
        const Desk desk;
        const Article story = sampleArticle(u"good"_s);
        const QString text = story.title + u"\n\n"_s + story.body.trimmed();
        desk.paste(text);
        QVERIFY(desk.waitForScores());
        const QString extent = desk.shown("extent");

        const QString caption = u"The gate, seen from the road. It is very old."_s;
        desk.trigger("newDraft");
        desk.paste(text + u"\n\n"_s + caption, u"<p>%1</p><figure><figcaption>%2</figcaption></figure>"_s.arg(
                                                   text.toHtmlEscaped(), caption));
        QTRY_COMPARE_WITH_TIMEOUT(desk.shown("extent"), extent, Patience);
        QVERIFY(desk.find("linesAside")->isVisible());
        desk.trigger("copyArticle");
        QCOMPARE(QApplication::clipboard()->text(), text + u"\n\n"_s + caption);

        desk.find("linesAside")->findChild<QPushButton *>()->click();
        QTRY_VERIFY_WITH_TIMEOUT(desk.shown("extent") != extent, Patience);
    }

    void aWatchedFeedFillsTheLibraryAndItsStoryOpensInCheck()
    {
        WebServer site;
        const Desk desk;
        desk.trigger("feeds");
        desk.find<QLineEdit>("feedAddress")
            ->setText(
                site.serve("/feed", {"<rss><item><title>&lt;b&gt;Gate fails.</title><content:encoded>It "
                                     "broke.</content:encoded></item></rss>"}));
        desk.click("watchFeed");
        auto *list = desk.find<QTreeWidget>("feedList");
        QTRY_VERIFY_WITH_TIMEOUT(list->topLevelItemCount() == 1
                                     && list->topLevelItem(0)->text(3).startsWith(u"1 added"),
                                 Patience);
        QCOMPARE(site.requests().size(), 1);
        list->setCurrentItem(list->topLevelItem(0));
        desk.click("removeFeed");
        QTRY_COMPARE(list->topLevelItemCount(), 0);

        Q_EMIT desk.window().workspace().checkRequested(
            Database(desk.libraryPath()).integer("SELECT text FROM articles"));
        QTRY_COMPARE(desk.headline()->text(), u"<b>Gate fails."_s);
        QCOMPARE(desk.body()->text(), u"It broke."_s);
    }
};

QTEST_MAIN(OpeningTest)
#include "opening_test.moc"
