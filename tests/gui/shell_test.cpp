#include "tests/gui/desk.h"

#include "ui/manual/manual_view.h"
#include "ui/shell/file_kinds.h"
#include "ui/shell/pages.h"

#include <QListWidget>
#include <QMenuBar>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSplitter>
#include <QTabBar>
#include <QTextBlock>

#include <ranges>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

/// The menu's commands, and those of its submenus, as they are when it is opened.
QList<QAction *> commandsOf(QMenu *menu)
{
    Q_EMIT menu->aboutToShow();
    QList<QAction *> commands = menu->actions();
    for (qsizetype index = 0; index < commands.size(); ++index) {
        if (const QMenu *submenu = commands[index]->menu())
            commands += submenu->actions();
    }
    return commands;
}

struct Targets {
    QStringList links;
    QStringList anchors;
};

Targets targetsIn(const QTextDocument &document)
{
    Targets targets;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        targets.anchors += block.charFormat().anchorNames();
        for (const QTextLayout::FormatRange &run : block.textFormats())
            targets.links += run.format.anchorHref();
    }
    targets.links.removeAll(QString());
    return targets;
}

} // namespace

class ShellTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachPageHasItsHelp()
    {
        const Desk desk;
        for (const PageInfo &page : pages()) {
            desk.open(qPrintable(page.key));
            desk.trigger("helpOnPage");
            QCOMPARE(desk.find<ManualView>("manualView")->source().fileName(), page.key + u".md"_s);
            QVERIFY(desk.find<QListWidget>("manualContents")->currentRow() > 0);
        }
    }

    void everyLinkInTheManualLeadsSomewhere()
    {
        ManualView view;
        QHash<QUrl, Targets> pages;
        for (const ManualPage &page : manualPages()) {
            view.setSource(page.address);
            pages[page.address] = targetsIn(*view.document());
        }
        for (const QString &name : QDir(u":/manual/docs"_s, u"*.md"_s).entryList())
            QVERIFY2(pages.contains(manualAddress(name)), qPrintable(name + u" is not in the index"_s));
        for (const auto &[address, targets] : pages.asKeyValueRange()) {
            for (const QString &link : std::as_const(targets.links)) {
                const QUrl target = address.resolved(link);
                const bool isThere = target.hasFragment() ? pages.value(target.adjusted(QUrl::RemoveFragment))
                                                                .anchors.contains(target.fragment())
                                                          : QFile::exists(u':' + target.path());
                QVERIFY2(isThere || target.scheme() != u"qrc",
                         qPrintable(address.fileName() + u": "_s + link));
            }
        }
    }

    void theManualScrollsToAHeadingAndIsSearched()
    {
        const Desk desk;
        desk.trigger("openManual");
        auto *view = desk.find<ManualView>("manualView");
        view->setSource(manualAddress(u"check.md#keys"_s));
        QTRY_VERIFY(view->verticalScrollBar()->value() > view->height() / 2);

        auto *contents = desk.find<QListWidget>("manualContents");
        const int all = contents->count();
        QTest::keyClicks(desk.find("manualSearch"), u"label studio"_s);
        QTest::keyClick(desk.find("manualSearch"), Qt::Key_Return);
        QVERIFY(contents->count() > 0 && contents->count() < all / 2);
        QCOMPARE(view->textCursor().selectedText(), u"Label Studio"_s);
    }

    void noTwoCommandsOfAPageShareTheirKeys()
    {
        const Desk desk;
        for (const PageInfo &page : pages()) {
            desk.open(qPrintable(page.key));
            QSet<QKeySequence> taken;
            for (const QAction *title : desk.window().menuBar()->actions()) {
                for (const QAction *command : commandsOf(title->menu())) {
                    if (command->shortcutContext() == Qt::WidgetShortcut)
                        continue; // It is heard only where the focus is.
                    for (const QKeySequence &keys : command->shortcuts()) {
                        QVERIFY2(!taken.contains(keys), qPrintable(page.name + u": "_s + keys.toString()));
                        taken += keys;
                    }
                }
            }
        }
    }

    void aHiddenPageHearsNoKeys()
    {
        const Desk desk;
        desk.click("goodSample");
        auto *menu = desk.find<QMenu>("pageMenu");
        menu->popup({});
        QVERIFY(menu->actions().contains(desk.find<QAction>("correctSplit")));
        menu->hide();
        desk.open("Models");
        QTRY_VERIFY(menu->isEmpty());
        QTest::keyClick(&desk.window(), Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(desk.headline()->text(), sampleArticle(u"good"_s).title);
    }

    void layoutIsAsItWasLeft()
    {
        Desk desk;
        const int usualHeight = desk.body()->fontMetrics().height();
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(desk.body(), Qt::Key_Equal, Qt::ControlModifier);
        QWidget *handle = desk.window().findChild<QSplitter *>()->handle(1);
        QTest::mousePress(handle, Qt::LeftButton, {}, {2, 20});
        QTest::mouseMove(handle, {62, 20});
        QTest::mouseRelease(handle, Qt::LeftButton);
        const int divider = handle->x();
        desk.open("Models");
        desk.window().close();

        desk.reopen();
        QVERIFY(desk.find<QAction>("modelsPage")->isChecked());
        desk.open("Check");
        QTRY_COMPARE(desk.window().findChild<QSplitter *>()->handle(1)->x(), divider);
        QVERIFY(desk.body()->fontMetrics().height() > usualHeight);
    }

    void layoutIsKeptInTheSettingsThatItCameFrom()
    {
        Desk lead;
        lead.open("Rate");
        lead.find<QTabBar>("rateTabs")->setCurrentIndex(2);
        {
            const Desk rater;
            QTest::qWait(1200); // The lead's choice is written once it has stood for a second.
            rater.open("Rate");
            QCOMPARE(rater.find<QTabBar>("rateTabs")->currentIndex(), 0);
        }
        lead.reopen();
        lead.open("Rate");
        QCOMPARE(lead.find<QTabBar>("rateTabs")->currentIndex(), 2);
    }

    void everyPageFitsAFullHdScreenAtTwiceTheSize()
    {
        const Desk desk;
        desk.click("weakSample");
        QVERIFY(desk.waitForScores());
        for (const PageInfo &page : pages() | std::views::reverse)
            desk.open(qPrintable(page.key));
        desk.window().resize(960, 510);
        QTRY_COMPARE(desk.window().size(), QSize(960, 510));
        QTRY_COMPARE(desk.find<QAbstractScrollArea>("scores")->horizontalScrollBar()->maximum(), 0);
    }

    void filesGoToThePageOfTheirKind_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("inView");
        QTest::addColumn<QString>("page");
        QTest::newRow("a document") << "story.docx" << "study" << "check";
        QTest::newRow("a document for the library") << "story.docx" << "library" << "library";
        QTest::newRow("several documents") << "a.docx b.docx" << "check" << "library";
        QTest::newRow("an export") << "Export.XLSX" << "check" << "library";
        QTest::newRow("a folder") << "." << "check" << "library";
        QTest::newRow("a log") << "behaviors.tsv" << "recommend" << "recommend";
        QTest::newRow("an assignment") << "ana.assignment" << "check" << "rate";
        QTest::newRow("a model") << "house.copydesk-model" << "library" << "models";
    }

    void filesGoToThePageOfTheirKind()
    {
        QFETCH(const QString, files);
        QFETCH(const QString, inView);
        QTEST(pageForFiles(files.split(u' '), inView), "page");
    }

    void aDropAnywhereOpensADocumentOrALibrary()
    {
        const Desk desk;
        desk.open("Study");
        desk.drop({desk.scratch().write(u"story.txt"_s, "Mayor quits\n\nShe left.")});
        QTRY_COMPARE_WITH_TIMEOUT(desk.headline()->text(), u"Mayor quits"_s, Patience);
        QVERIFY(desk.headline()->isVisible());

        const QSignalSpy requests(&desk.window().workspace(), &Workspace::libraryRequested);
        desk.drop({desk.scratch().filePath(u"other.copydesk"_s)}, desk.body()->viewport());
        QCOMPARE(requests.size(), 1);
    }
};

QTEST_MAIN(ShellTest)
#include "shell_test.moc"
