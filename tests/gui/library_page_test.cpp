#include "core/files.h"
#include "core/report/table_writer.h"
#include "tests/gui/picking.h"
#include "ui/library/entry_table.h"
#include "ui/library/pinned_column.h"
#include "ui/page.h"
#include "ui/plots/chart_plot.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemModelTester>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

/// Nineteen good stories and a weak one, under a CMS's own names, and a row with nothing in it.
QString writeExport(const Desk &desk)
{
    const QString path = desk.scratch().filePath(u"export.csv"_s);
    TableWriter writer(path, {u"id"_s, u"Schlagzeile"_s, u"Story text"_s, u"desk"_s, u"date"_s, u"url"_s});
    for (int number = 1; number <= 20; ++number) {
        const Article article = sampleArticle(number == 7 ? u"weak"_s : u"good"_s);
        writer.add({QString::number(number), u"%1 <b>%2"_s.arg(article.title).arg(number), article.body,
                    number % 2 == 0 ? u"Town"_s : u"County"_s, QDate(2026, 3, number).toString(Qt::ISODate),
                    number == 20 ? u"file:///bin/true"_s : u"https://news.example/story-%1"_s.arg(number)});
    }
    writer.add({u"21"_s, QString(), QString(), u"Town"_s, QString(), QString()});
    writer.finish();
    return path;
}

} // namespace

class LibraryPageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_desk.open("Library");
        m_table = m_desk.find<EntryTable>("entries");
        new QAbstractItemModelTester(m_table->model(), this);
        m_desk.trigger("importArticles");
        m_desk.chooseFile(writeExport(m_desk));
        QVERIFY(waitForPreview(m_desk));
        VERIFY_CONTAINS(m_desk.shown("importNotes"), u"No column holds headlines");
        pick(m_desk, "titleColumn", u"Schlagzeile"_s);
        QVERIFY(waitForPreview(m_desk));
        m_desk.click("startImport");
        QTRY_COMPARE_WITH_TIMEOUT(m_desk.shown("importOutcome"),
                                  u"Imported: 20 added, 0 updated, 0 duplicate, 1 rejected."_s, Patience);
        QTRY_COMPARE_WITH_TIMEOUT(m_desk.shown("articleCount"), u"20 articles"_s, Patience);
    }

    void cleanup()
    {
        pick(m_desk, "views", u"All articles"_s);
        m_desk.find<QToolButton>("clearFilters")->click();
        QTRY_COMPARE(rows(), 20);
        m_table->clearSelection();
    }

    void exportsTheLowestTwentieth()
    {
        m_desk.click("showWeakest");
        QTRY_COMPARE(rows(), 1);
        QCOMPARE(headlineAt(0), u"Council news <b>7"_s);
        m_desk.trigger("exportView");
        const QString path = m_desk.scratch().filePath(u"lowest.jsonl"_s);
        m_desk.chooseFile(path);
        QTRY_VERIFY(QFile::exists(path));
        const QJsonObject row = QJsonDocument::fromJson(readFile(path)).object();
        QCOMPARE(row[u"id"], u"7"_s);
        VERIFY_CONTAINS(row[u"reason"].toString(), u"below");
    }

    void savesTheRejectedRows()
    {
        const QString path = m_desk.scratch().filePath(u"rejected.csv"_s);
        m_desk.click("saveRejected");
        m_desk.chooseFile(path);
        QTRY_VERIFY(QFile::exists(path));
        VERIFY_CONTAINS(QString::fromUtf8(readFile(path)), u"neither a headline nor a body.\",21,,,Town");
    }

    void searchesFiltersAndSorts()
    {
        pick(m_desk, "sections", u"County"_s);
        QTRY_COMPARE(rows(), 10);
        QHeaderView *header = m_table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(1) + 20, 8});
        QTRY_COMPARE(headlineAt(0), u"Council news <b>7"_s);
        QTest::keyClicks(m_desk.find("search"), u"-kittens the"_s);
        QTRY_COMPARE(rows(), 9);
    }

    void brushingFilters()
    {
        auto *plot = m_desk.find<ChartPlot>("distribution");
        QTest::mousePress(plot, Qt::LeftButton, {}, plot->positionOf(1.1, 1));
        QTest::mouseMove(plot, plot->positionOf(2.7, 1));
        QTest::mouseRelease(plot, Qt::LeftButton, {}, plot->positionOf(2.7, 1));
        QTRY_COMPARE(rows(), 1);
    }

    void savesAViewAndMarksAsReviewed()
    {
        m_desk.find<QCheckBox>("hidesReviewed")->click();
        m_table->selectRow(0);
        m_desk.trigger("markReviewed");
        QTRY_COMPARE(rows(), 19);
        QCOMPARE(m_table->chosen().size(), 1);
        m_desk.click("saveView");
        auto *dialog = m_desk.window().findChild<QInputDialog *>();
        dialog->setTextValue(u"To do"_s);
        dialog->accept();
        QTRY_COMPARE(m_desk.find<QComboBox>("views")->currentText(), u"To do"_s);
        QCOMPARE(
            runCli({u"--library"_s, m_desk.libraryPath(), u"list"_s, u"--view=To do"_s, u"--format=jsonl"_s})
                .jsonLines()
                .size(),
            19);

        m_desk.click("saveView");
        QTRY_COMPARE(m_desk.find<QComboBox>("views")->currentText(), u"All articles"_s);
        focusTable();
        m_desk.trigger("undo");
        QTRY_COMPARE(m_desk.find<QComboBox>("views")->currentText(), u"To do"_s);
        m_desk.trigger("undo");
        m_desk.trigger("undo");
        QTRY_COMPARE(rows(), 20);
        QCOMPARE(m_desk.find<QComboBox>("views")->findText(u"To do"_s), -1);
        m_desk.find<QCheckBox>("hidesReviewed")->click();
    }

    void undoingAMarkLeavesEarlierMarks()
    {
        focusTable();
        m_table->selectRow(2);
        QTest::keyClick(m_table, Qt::Key_R);
        QTRY_COMPARE(m_desk.shown("articleCount"), u"20 articles · 1 reviewed"_s);
        m_table->selectAll();
        QCOMPARE(m_desk.shown("chosenCount"), u"20 selected"_s);
        QTest::keyClick(m_table, Qt::Key_R);
        QTRY_COMPARE(m_desk.shown("articleCount"), u"20 articles · 20 reviewed"_s);
        QTest::keyClick(m_table, Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(m_desk.shown("articleCount"), u"20 articles · 1 reviewed"_s);
        QTest::keyClick(m_table, Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(m_desk.shown("articleCount"), u"20 articles"_s);
    }

    void theKeyboardGoesFromSearchToStory()
    {
        focusTable();
        QTest::keyClick(m_table, Qt::Key_F, Qt::ControlModifier);
        QWidget *search = m_desk.find("search");
        QVERIFY(search->hasFocus());
        QTest::keyClicks(search, u"zebra"_s);
        QTRY_VERIFY(m_desk.shown("noEntries").startsWith(u"No story matches"));
        QTest::keyClick(search, Qt::Key_Escape);
        QTRY_COMPARE(rows(), 20);
        QTest::keyClick(search, Qt::Key_Down);
        QVERIFY(m_table->hasFocus());
        QCOMPARE(m_desk.shown("storyHeadline"), headlineAt(0));
        QTRY_VERIFY(m_desk.shown("storyText").size() > 100);
        VERIFY_CONTAINS(m_desk.find("storyScores")->accessibleDescription(), u"Referencing");
        QTest::keyClick(m_table, Qt::Key_Escape);
        QVERIFY(m_desk.find("distribution")->isVisible());
    }

    void filtersBetweenTwoDates()
    {
        pick(m_desk, "days", u"Between two dates…"_s);
        m_desk.find<QDateEdit>("firstDay")->setDate({2026, 3, 12});
        m_desk.find<QDateEdit>("lastDay")->setDate({2026, 3, 10});
        m_desk.find<QDialog>("datesDialog")->accept();
        QTRY_COMPARE(rows(), 3);
        QCOMPARE(m_desk.find<QComboBox>("days")->currentText(), u"10 Mar to 12 Mar 2026"_s);
    }

    void copiesRowsAndOnlyWebAddresses()
    {
        pick(m_desk, "sections", u"Town"_s);
        QTRY_COMPARE(rows(), 10);
        m_table->selectAll();
        focusTable();
        m_desk.trigger("copy");
        const QStringList lines = QApplication::clipboard()->text().split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 11);
        QVERIFY(lines[0].startsWith(u"Headline\tQuality\t") && !lines[0].contains(u"Author"));
        QVERIFY(lines[1].startsWith(headlineAt(0) + u'\t'));

        clickRow(1);
        m_desk.trigger("copyLink");
        QTRY_COMPARE(QApplication::clipboard()->text(), u"https://news.example/story-18"_s);
        clickRow(0);
        m_desk.trigger("copyLink");
        QTRY_VERIFY(m_desk.find<Notice>("libraryNotice")->message().contains(u"without a web address"));
    }

    void headlinesStayInViewAndCanBeClicked()
    {
        QScrollBar *sideways = m_table->horizontalScrollBar();
        constexpr int Scrolled = 600;
        sideways->setValue(Scrolled);
        auto *pinned = m_table->findChild<PinnedColumn *>();
        QVERIFY(pinned->isVisible());
        m_table->scrollToBottom();
        const QModelIndex last = m_table->model()->index(19, 0);
        QTRY_COMPARE(pinned->visualRect(last).top(), m_table->visualRect(last).top());
        QTest::mouseClick(pinned->viewport(), Qt::LeftButton, {}, pinned->visualRect(last).center());
        QCOMPARE(m_desk.shown("storyHeadline"), headlineAt(19));
        QCOMPARE(sideways->value(), Scrolled);
        QTest::keyClick(m_table, Qt::Key_Home);
        QVERIFY(!pinned->isVisible());
    }

    void aRowOpensInCheck()
    {
        m_table->selectRow(6);
        m_desk.trigger("openInCheck");
        QTRY_COMPARE(m_desk.headline()->text(), headlineAt(6));
        QVERIFY(m_desk.waitForScores());
        QCOMPARE(m_desk.shown("qualityScore"), m_table->model()->index(6, 1).data().toString());
        m_desk.open("Library");
    }

    void theAnalystsPagesFitAFullHdScreenAtTwiceTheScale()
    {
        pick(m_desk, "views", u"Lowest 5%"_s);
        pick(m_desk, "sections", u"Town"_s);
        QTRY_VERIFY(m_desk.find("adjusts")->isVisible() && m_desk.find("clearFilters")->isVisible());
        const QSize room(960 - m_desk.find("navigation")->width(), 480);
        for (const char *name : {"Recommend", "Models", "Study", "Library"}) {
            m_desk.open(name);
            QCoreApplication::processEvents();
            const QList<Page *> pages = m_desk.window().findChildren<Page *>();
            const QSize needed = (*std::ranges::find_if(pages, &QWidget::isVisible))->minimumSizeHint();
            QCOMPARE(needed.boundedTo(room), needed);
        }
    }

    void theLayoutAndTheListAreRemembered()
    {
        pick(m_desk, "views", u"Highest 5%"_s);
        m_table->setColumnWidth(1, 111);
        m_table->horizontalHeader()->moveSection(1, 2);
        m_desk.reopen();
        m_desk.open("Library");
        m_table = m_desk.find<EntryTable>("entries");
        QTRY_COMPARE(m_desk.find<QComboBox>("views")->currentText(), u"Highest 5%"_s);
        QCOMPARE(m_table->columnWidth(1), 111);
        QCOMPARE(m_table->horizontalHeader()->visualIndex(1), 2);
        Q_EMIT m_table->columnsMenu()->aboutToShow();
        m_desk.trigger("resetColumns");
        QCOMPARE(m_table->horizontalHeader()->visualIndex(1), 1);
    }

    void cleanupTestCase()
    {
        m_desk.trigger("importHistory");
        auto *imports = m_desk.find<QTreeWidget>("pastImports");
        QTRY_COMPARE(imports->topLevelItemCount(), 1);
        imports->setCurrentItem(imports->topLevelItem(0));
        m_desk.click("undoPastImport");
        m_desk.click("confirm");
        QTRY_COMPARE_WITH_TIMEOUT(rows(), 0, Patience);
    }

private:
    void clickRow(int row)
    {
        QTest::mouseClick(m_table->viewport(), Qt::LeftButton, {},
                          m_table->visualRect(m_table->model()->index(row, 0)).center());
    }

    void focusTable()
    {
        m_desk.window().activateWindow();
        m_table->setFocus();
        QTRY_VERIFY(m_table->hasFocus());
    }

    int rows() const { return m_table->model()->rowCount(); }
    QString headlineAt(int row) const { return m_table->model()->index(row, 0).data().toString(); }

    Desk m_desk;
    EntryTable *m_table = nullptr;
};

QTEST_MAIN(LibraryPageTest)
#include "library_page_test.moc"
