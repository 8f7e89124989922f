#include "core/files.h"
#include "core/library/database.h"
#include "tests/gui/picking.h"
#include "ui/widgets/parts.h"

#include <QSpinBox>
#include <QTabBar>
#include <QTreeWidget>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

QStringList headlinesIn(const Desk &desk)
{
    return Database(desk.libraryPath()).strings("SELECT title FROM articles ORDER BY id");
}

QString problemIn(const Desk &desk)
{
    return desk.find<Notice>("importProblem")->message();
}

} // namespace

class ImportWindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aCorrectionHoldsOnlyForFilesWithTheSameColumns()
    {
        const Desk desk;
        const Scratch &files = desk.scratch();
        desk.open("Library");
        QTRY_VERIFY(desk.find("welcomeArticles")->isVisible());
        desk.drop({files.write(u"may.csv"_s, "id,Schlagzeile,body\n1,Dam opens,It opened.\n9,,\n"),
                   files.write(u"wire.csv"_s, "id,title,body\n2,Road shuts,It shut.\n8,,\n"),
                   files.write(u"june.csv"_s, "id,Schlagzeile,body\n3,Fair ends,It ended.\n")});
        QVERIFY(waitForPreview(desk));
        VERIFY_CONTAINS(desk.shown("importNotes"), u"No column holds headlines");
        QVERIFY(!desk.shown("importNotes").contains(u"--column"));
        pick(desk, "titleColumn", u"Schlagzeile"_s);
        for (const auto &[tab, column] : {std::pair(1, u"title"_s), std::pair(2, u"Schlagzeile"_s)}) {
            desk.find<QTabBar>("importedFiles")->setCurrentIndex(tab);
            QVERIFY(waitForPreview(desk));
            QCOMPARE(desk.find<QComboBox>("titleColumn")->currentText(), column);
        }
        desk.click("startImport");
        QTRY_COMPARE_WITH_TIMEOUT(desk.shown("importOutcome"),
                                  u"Imported: 3 added, 0 updated, 0 duplicate, 2 rejected."_s, Patience);
        QCOMPARE(headlinesIn(desk), (QStringList{u"Dam opens"_s, u"Road shuts"_s, u"Fair ends"_s}));

        desk.click("saveRejected");
        for (const auto &[name, column] :
             {std::pair(u"a.csv"_s, "Schlagzeile"), std::pair(u"b.csv"_s, "title")}) {
            QTRY_VERIFY(qobject_cast<QFileDialog *>(QApplication::activeModalWidget()) != nullptr);
            desk.chooseFile(files.filePath(name));
            QTRY_VERIFY(QFile::exists(files.filePath(name)));
            QVERIFY(readFile(files.filePath(name)).contains(column));
        }
        desk.click("undoImport");
        QTRY_COMPARE_WITH_TIMEOUT(headlinesIn(desk), QStringList(), Patience);
    }

    void aFileThatCannotBeReadStopsNoOther()
    {
        const Desk desk;
        desk.drop({desk.scratch().write(u"sums.csv"_s, "a,b\n1,2\n"),
                   desk.scratch().write(u"wire.csv"_s, "id,title,body\n2,Road shuts,It shut.\n")});
        QVERIFY(waitForPreview(desk));
        QVERIFY2(problemIn(desk).startsWith(u"sums.csv has no column"), qPrintable(problemIn(desk)));
        desk.click("startImport");
        QTRY_VERIFY_WITH_TIMEOUT(desk.shown("importOutcome").startsWith(u"Imported: 1 added"), Patience);
        VERIFY_CONTAINS(desk.shown("importOutcome"), u"sums.csv has no column");
        QVERIFY(desk.find("undoImport")->isVisible());
    }

    void aClickLogComesInWithItsArticlesInAnyOrder()
    {
        const Desk desk;
        desk.open("Recommend");
        desk.drop({desk.scratch().write(u"behaviors.tsv"_s, "1\tU1\t11/12/2019 2:14:46 PM\tN1\tN1-0 N2-1\n"),
                   desk.scratch().write(u"news.tsv"_s, "N1\tnews\tlocal\tDam opens\tIt opened.\t\t[]\t[]\n"
                                                       "N2\tnews\tlocal\tRoad shuts\tIt shut.\t\t[]\t[]\n")});
        QVERIFY(waitForPreview(desk));
        desk.click("startImport");
        QTRY_VERIFY_WITH_TIMEOUT(desk.shown("clickLogExtent").startsWith(u"1 impression of 1 reader"),
                                 Patience);
    }

    void aDroppedTableIsRecognised_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("kind");
        QTest::newRow("analytics") << QByteArray(
            "URL,Title,Views,Engaged minutes\nhttps://news.example/dam-opens,Dam opens,40,55\n")
                                   << u"Reading times"_s;
        QTest::newRow("ratings") << QByteArray("article_id,rater,fluency,quality\n1,A,3,4\n") << u"Ratings"_s;
        QTest::newRow("clicks") << QByteArray("user,time,article,clicked\nu1,2026-01-05 10:00,1,1\n")
                                << u"Click logs"_s;
    }

    void aDroppedTableIsRecognised()
    {
        QFETCH(const QByteArray, table);
        QFETCH(const QString, kind);
        const Desk desk;
        desk.drop({desk.scratch().write(u"export.csv"_s, table)});
        QTRY_VERIFY_WITH_TIMEOUT(desk.find("importSuggestion")->isVisible(), Patience);
        desk.find("importSuggestion")->findChild<QPushButton *>()->click();
        QCOMPARE(desk.find<QComboBox>("importKind")->currentText(), kind);
        QVERIFY(!desk.find("importSuggestion")->isVisible());
    }

    void readingTimesThatMatchNothingAreNotLeftOutSilently()
    {
        const Desk desk;
        desk.trigger("importDwell");
        desk.chooseFile(desk.scratch().write(
            u"posts.csv"_s,
            "URL,Title,Views,Engaged minutes\nhttps://news.example/2026/01/dam-opens-at-last,Dam opens at "
            "last,40,55\n"));
        QVERIFY(waitForPreview(desk));
        QVERIFY(desk.find("totalColumn")->isVisible() && !desk.find("bodyColumn")->isVisible());
        desk.click("moreColumns");
        QVERIFY(desk.find("bodyColumn")->isVisible());
        VERIFY_CONTAINS(problemIn(desk), u"would be left out");
        desk.find("importProblem")->findChild<QPushButton *>()->click();
        QVERIFY(waitForPreview(desk));
        QCOMPARE(problemIn(desk), QString());
        desk.click("startImport");
        QTRY_COMPARE_WITH_TIMEOUT(headlinesIn(desk), QStringList{u"Dam opens at last"_s}, Patience);
    }

    void aFeedThatIsNoLongerWatchedWaitsInTheForm()
    {
        const Desk desk;
        const QString address = u"https://news.example/feed"_s;
        Database database(desk.libraryPath());
        database.transact([&] { // Checked just now, so that it is not fetched.
            watchFeed(database, {address, 90});
            recordFeedCheck(database, address, u"Nothing new."_s);
        });
        desk.trigger("feeds");
        auto *list = desk.find<QTreeWidget>("feedList");
        QTRY_COMPARE(list->topLevelItemCount(), 1);
        list->setCurrentItem(list->topLevelItem(0));
        desk.click("removeFeed");
        QTRY_COMPARE(list->topLevelItemCount(), 0);
        QCOMPARE(desk.find<QLineEdit>("feedAddress")->text(), address);
        QCOMPARE(list->window()->findChild<QSpinBox *>()->value(), 90);
    }
};

QTEST_MAIN(ImportWindowTest)
#include "import_window_test.moc"
