#include "core/files.h"
#include "core/report/table_writer.h"
#include "tests/gui/desk.h"
#include "ui/library/entry_table.h"
#include "ui/plots/chart_plot.h"

#include <QAbstractItemModelTester>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

/// Nineteen good stories and a weak one, under a CMS's own names, and a row with nothing in it.
QString writeExport(const Desk &desk)
{
    const QString path = desk.scratch().filePath(u"export.csv"_s);
    TableWriter writer(path, {u"id"_s, u"Schlagzeile"_s, u"Story text"_s, u"desk"_s});
    for (int number = 1; number <= 20; ++number) {
        const Article article = sampleArticle(number == 7 ? u"weak"_s : u"good"_s);
        writer.add({QString::number(number), u"%1 <b>%2"_s.arg(article.title).arg(number), article.body,
                    number % 2 == 0 ? u"Town"_s : u"County"_s});
    }
    writer.add({u"21"_s, QString(), QString(), u"Town"_s});
    writer.finish();
    return path;
}

void pick(const Desk &desk, const char *name, const QString &text)
{
    auto *box = desk.find<QComboBox>(name);
    box->setCurrentText(text);
    Q_EMIT box->activated(box->currentIndex());
}

bool waitForPreview(const Desk &desk)
{
    return QTest::qWaitFor([&] { return desk.find("startImport")->isEnabled(); }, Patience);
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
    }

    void exportsTheLowestTwentieth()
    {
        pick(m_desk, "views", u"Lowest 5%"_s);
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
        m_desk.find<QCheckBox>("hidesReviewed")->click();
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

    void cleanupTestCase()
    {
        m_desk.click("undoImport");
        QTRY_COMPARE_WITH_TIMEOUT(rows(), 0, Patience);
    }

private:
    int rows() const { return m_table->model()->rowCount(); }
    QString headlineAt(int row) const { return m_table->model()->index(row, 0).data().toString(); }

    Desk m_desk;
    EntryTable *m_table = nullptr;
};

QTEST_MAIN(LibraryPageTest)
#include "library_page_test.moc"
