#include "core/digest.h"
#include "core/error.h"
#include "core/files.h"
#include "core/importing/article_import.h"
#include "core/library/database.h"
#include "core/library/fields.h"
#include "core/library/selection.h"
#include "core/library/texts.h"
#include "core/report/table_writer.h"
#include "core/text/page_address.h"
#include "tests/documents/document_makers.h"
#include "tests/support/support.h"

#include <QTest>
#include <rapidcheck.h>

using namespace copydesk;
using namespace Qt::StringLiterals;

namespace {

void ignoreProgress(const QString & /*stage*/, qint64 /*done*/, qint64 /*total*/) {}

/// A library of its own, and files to import into it.
struct Shelf {
    test::Scratch scratch;
    Database database{scratch.filePath(u"shelf.copydesk"_s)};

    ImportOutcome importFile(const QString &path, const ImportOptions &options = {},
                             const Progress &progress = ignoreProgress)
    {
        ImportRun run(database, ImportKind::Articles, path, options, progress);
        run.perform(importArticles);
        return run.outcome();
    }

    ImportOutcome import(const QByteArray &csv, const ImportOptions &options = {})
    {
        return importFile(scratch.write(u"a.csv"_s, csv), options);
    }

    /// A line for each article.
    QStringList contents()
    {
        return database.strings("SELECT id || '|' || texts.title || '|' || body || '|' || section || '|' || "
                                "coalesce(date(published / 1000, 'unixepoch'), '') "
                                "FROM articles JOIN texts ON texts.key = text ORDER BY id");
    }

    Selection select(const View &view)
    {
        updateSearchIndex(database, ignoreProgress);
        return Selection::of(database, std::make_shared<Catalogue>(Catalogue::load(database)), view);
    }
};

} // namespace

class ImportTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyFormatGivesTheSameArticles_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"stories.xlsx", "stories-shared.xlsx", "stories.parquet",
                                 "stories.parquet.gz", "stories.json", "stories.csv.gz", "stories.txt"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    void everyFormatGivesTheSameArticles()
    {
        QFETCH(const QString, name);
        Shelf shelf;
        shelf.importFile(test::fixturePath(u"tables/"_s + name));
        QCOMPARE(shelf.contents(),
                 (QStringList{u"007|Café shuts|First.\n\nHe said \"no\", twice.|Food|2026-03-04"_s,
                              u"1234567890123456789|=SUM(A1) <b>wins</b>|Second.|Sport|2026-12-31"_s}));
    }

    void aTimeInAWorkbookKeepsItsLength()
    {
        Table table(test::fixturePath(u"tables/stories.xlsx"_s), {{u"id"_s}, {u"time"_s}});
        QVERIFY(table.next());
        QCOMPARE(table[u"time"_s], u"0:01:35"_s);
    }

    void aBareDateCountsFromItsWorkbooksOwnYear()
    {
        const auto cell = [](const QByteArray &text) {
            return QByteArray("<c t='str'><v>" + text + "</v></c>");
        };
        for (const auto &[isFrom1904, days] : {std::pair{"0", "46047"}, {"1", "44585"}}) {
            Shelf shelf;
            shelf.importFile(test::writeArchive(
                shelf.scratch.filePath(u"a.xlsx"_s),
                {{"xl/_rels/workbook.xml.rels", "<Relationship Id='1' Target='sheet.xml'/>"},
                 {"xl/workbook.xml", "<workbook><workbookPr date1904='"_ba + isFrom1904
                                         + "'/><sheet name='A' id='1'/></workbook>"},
                 {"xl/sheet.xml", "<sheetData><row>" + cell("id") + cell("title") + cell("date")
                                      + "</row><row>" + cell("a") + cell("Dam") + "<c><v>" + days
                                      + "</v></c></row></sheetData>"}}));
            QCOMPARE(shelf.contents(), QStringList{u"a|Dam|||2026-01-25"_s});
        }
    }

    /// Longer than is ever read ahead.
    void aLongFileArrivesInOrderOrNotAtAll()
    {
        constexpr int Rows = 30'001;
        QByteArray csv = "id,title,body\n";
        for (int row = 1; row <= Rows; ++row)
            csv += "#,Story #,It is number #.\n"_ba.replace('#', QByteArray::number(row));
        Shelf shelf;
        VERIFY_CONTAINS(test::failureOf([&] { shelf.import(csv + "0,Caf\xE9,It shuts.\n"); }), u"UTF-8");
        QCOMPARE(shelf.contents(), QStringList());

        QCOMPARE(shelf.import(csv).added, Rows);
        QCOMPARE(
            shelf.database.integer(
                "SELECT count(*) FROM articles JOIN texts ON texts.key = text AND article = articles.key "
                "WHERE body = 'It is number ' || id || '.' AND articles.key - id = (SELECT min(key) - 1 FROM "
                "articles)"),
            Rows);
        QCOMPARE(shelf.import(csv).duplicate, Rows);
    }

    void aFileThatIsCutShortChangesNothing_data()
    {
        QTest::addColumn<QString>("name");
        // Only these can show it: half of a plain table is a shorter table.
        for (const char *name :
             {"stories.xlsx", "stories.parquet", "stories.parquet.gz", "stories.json", "stories.csv.gz"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    void aFileThatIsCutShortChangesNothing()
    {
        QFETCH(const QString, name);
        Shelf shelf;
        const QByteArray whole = readFile(test::fixturePath(u"tables/"_s + name));
        const QString half = shelf.scratch.write(name, whole.left(whole.size() / 2));
        VERIFY_CONTAINS(test::failureOf([&] { shelf.importFile(half); }), name);
        QCOMPARE(shelf.contents(), QStringList());
    }

    void readsDates_data()
    {
        QTest::addColumn<QString>("cell");
        for (const char *cell :
             {"2026-01-25", "2026-01-25T10:00:00Z", "2026-01-26T01:00:00+05:30", "2026/1/25 9:05",
              "25.01.2026", "25/1/26", "1/25/2026 2:14:46 PM", "Sun, 25 Jan 2026 10:00:00 GMT",
              "Sat, 24 Jan 2026 20:00:00 EST", "January 25th, 2026", "25-Jan-26", "20260125", "46047.5",
              "1769335200", "1769335200000"})
            QTest::newRow(cell) << QString::fromLatin1(cell);
    }

    void readsDates()
    {
        QFETCH(const QString, cell);
        QCOMPARE(dayText(static_cast<double>(DateStyle().moment(cell.toStdString()).value_or(0)) / 1000),
                 u"2026-01-25"_s);
    }

    void readsNumbersAsTheFileWritesThem()
    {
        const NumberStyle english;
        NumberStyle german;
        german.learnFrom("12,5");
        QCOMPARE(english.number("1,204"), 1204);
        QCOMPARE(english.number("1.204"), 1.204);
        QCOMPARE(english.number("12,5"), 12.5);
        QCOMPARE(german.number("1,204"), 1.204);
        QCOMPARE(german.number("1.204,5"), 1204.5);
        QCOMPARE(NumberStyle(';').number("1,204"), 1.204);
        QCOMPARE(english.count("1.204"), 1204);
        for (const char *cell : {"", "n/a", "1,2,3", "12 s", "nan"})
            QVERIFY2(!english.number(cell), cell);
    }

    void datesThatReadBothWaysAreAskedAbout()
    {
        Shelf shelf;
        VERIFY_CONTAINS(test::failureOf([&] { shelf.import("id,body,date\n1,a,03/04/2026\n"); }),
                        u"ambiguous");
        shelf.import("id,body,date\n1,a,03/04/2026\n2,b,13/04/2026\n");
        shelf.import("id,body,date\n3,c,03/04/2026\n", {.dates = DateOrder::MonthFirst});
        QCOMPARE(shelf.contents(),
                 (QStringList{u"1||a||2026-04-03"_s, u"2||b||2026-04-13"_s, u"3||c||2026-03-04"_s}));
    }

    void accountsForEveryRow()
    {
        Shelf shelf;
        shelf.import("id,title,body\n1,A,a\n2,B,b\n");
        const ImportOutcome outcome = shelf.import("id,title,body\n1,A,a\n2,B,new\n3,C,c\n4,,\n5,E,e, e\n");
        QCOMPARE(outcome.countsText(), u"1 added, 1 updated, 1 duplicate, 2 rejected"_s);
        VERIFY_CONTAINS(outcome.rejections.value(0), u"row 5: it has neither");
        QCOMPARE(textVersionsOf(shelf.database, 2).size(), 2);
    }

    void onePageIsOneArticle()
    {
        Shelf shelf;
        QCOMPARE(shelf.import("url,body\nhttps://www.x.example/dam/amp/?utm_source=a,a\n/dam/,a\n").added, 1);
        QCOMPARE(shelf
                     .import("url,body\nhttps://x.example/?p=12,b\nhttps://x.example/?p=13,c\nhttps://"
                             "y.example/?p=13,d\n")
                     .added,
                 3);
    }

    void lessNeverErasesMore()
    {
        Shelf shelf;
        shelf.import("id,title,body,section\n1,A,The whole story,News\n");
        shelf.import("id,title,summary\n1,Better,A teaser\n");
        QCOMPARE(shelf.contents(), QStringList{u"1|Better|The whole story|News|"_s});
    }

    void aRowThatOnceAddedNothingNeverDoes()
    {
        Shelf shelf;
        const QByteArray csv = "id,title,body\n1,A,a\n1,A,\n,A,a\n1,B,b\n";
        shelf.import(csv);
        QCOMPARE(shelf.import(csv).duplicate, 4);
        QCOMPARE(shelf.contents(), QStringList{u"1|B|b||"_s});
    }

    void aHeadlineMayOpenWithAQuotation()
    {
        Shelf shelf;
        shelf.importFile(shelf.scratch.write(u"a.tsv"_s, "id\ttitle\tbody\n1\t\"No\" says mayor\ta\n"));
        shelf.importFile(shelf.scratch.write(u"news.tsv"_s, "N1\tnews\tus\t\"Yes\t\t\t[]\t[]\n"));
        QCOMPARE(shelf.contents(), (QStringList{u"1|\"No\" says mayor|a||"_s, u"N1|\"Yes||news|"_s}));
    }

    void columnsAreRemembered()
    {
        Shelf shelf;
        shelf.import("nr,zeile,inhalt\n1,A,a\n",
                     {.columns = {{u"id"_s, u"nr"_s}, {u"title"_s, u"zeile"_s}, {u"body"_s, u"inhalt"_s}}});
        shelf.import("nr,zeile,inhalt\n2,B,b\n");
        QCOMPARE(shelf.contents(), (QStringList{u"1|A|a||"_s, u"2|B|b||"_s}));
    }

    void cancellingLeavesNothing()
    {
        Shelf shelf;
        QByteArray csv = "id,body\n";
        for (int row = 0; row < 7000; ++row)
            csv += QByteArray::number(row) + ",text\n";
        const auto cancelLate = [](const QString &, qint64 done, qint64) {
            if (done > 6000)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 shelf.importFile(shelf.scratch.write(u"a.csv"_s, csv), {}, cancelLate));
        QCOMPARE(
            shelf.database.integer("SELECT (SELECT count(*) FROM texts) + (SELECT count(*) FROM imports)"),
            0);
    }

    void repeatingChangesNothingAndUndoingRestores()
    {
        QVERIFY(rc::check([] {
            const auto anyFile = [] {
                QByteArray csv = "id,url,title,body,section\n";
                for (int row = *rc::gen::inRange(1, 6); row > 0; --row) {
                    csv += *rc::gen::element("1,/a,"_ba, "2,,"_ba, ",/a,"_ba, ",/b,"_ba, ",,"_ba)
                           + *rc::gen::element("A,"_ba, "B,"_ba)
                           + *rc::gen::element("gate,"_ba, "dam,"_ba, ","_ba)
                           + *rc::gen::element("News\n"_ba, "\n"_ba);
                }
                return csv;
            };
            const auto texts = [](Shelf &shelf) {
                return shelf.database.strings(
                    "SELECT title || text_digest || section FROM articles ORDER BY key");
            };
            Shelf shelf;
            shelf.import(anyFile());
            const QStringList before = texts(shelf);
            const auto found = shelf.select({.search = u"gate"_s}).rows.size();
            const QByteArray csv = anyFile();
            const qint64 key = shelf.import(csv).key;
            const QStringList after = shelf.contents();
            RC_ASSERT(shelf.import(csv).key == 0);
            RC_ASSERT(static_cast<bool>(shelf.contents() == after));
            shelf.select({});
            if (key != 0)
                undoImport(shelf.database, key);
            RC_ASSERT(static_cast<bool>(texts(shelf) == before));
            RC_ASSERT(shelf.select({.search = u"gate"_s}).rows.size() == found);
        }));
    }

    void searchTakesAnyText()
    {
        Shelf shelf;
        shelf.import("id,title,body\n1,Café floods,The river gate failed\n2,Gate repaired,A river view\n");
        const auto count = [&](const QString &words) { return shelf.select({.search = words}).rows.size(); };
        QCOMPARE(count(u"cafe flood"_s), 1);
        QCOMPARE(count(u"“river gate”"_s), 1);
        QCOMPARE(count(u"gate -failed"_s), 1);
        QCOMPARE(count(u"-failed"_s), 1);
        QCOMPARE(count(u"repa"_s), 1);
        QCOMPARE(count(u"gate\" OR NEAR( * title:"_s), 0);
    }

    void exportedTextStaysText_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char *suffix : {"csv", "xlsx", "jsonl"})
            QTest::newRow(suffix) << QString::fromLatin1(suffix);
    }

    void exportedTextStaysText()
    {
        QFETCH(const QString, suffix);
        Shelf shelf;
        shelf.import("id,title,body\n007,=1+1 <b>,a\n");
        const QString path = shelf.scratch.filePath(u"out."_s + suffix);
        shelf.select({}).exportTo(shelf.database, path);
        Table table(path, {{u"id"_s}, {u"title"_s}});
        QVERIFY(table.next());
        QCOMPARE(table[u"id"_s], u"007"_s);
        QVERIFY(table[u"title"_s].endsWith(u"=1+1 <b>"));
        QCOMPARE(readFile(path).contains("\"'=1+1 <b>\""), suffix == u"csv");
    }

    void listScoresAndPutsTheLowestFirst()
    {
        const test::Scratch scratch;
        TableWriter writer(scratch.filePath(u"a.csv"_s), {u"id"_s, u"title"_s, u"body"_s, u"abstract"_s});
        for (const QString &name : {u"good"_s, u"weak"_s})
            writer.add({name, test::sampleArticle(name).title, test::sampleArticle(name).body, QString()});
        writer.add({u"teaser"_s, u"Council news"_s, QString(), test::sampleArticle(u"weak"_s).body});
        writer.finish();
        const QStringList library{u"--library"_s, scratch.filePath(u"l.copydesk"_s)};
        QCOMPARE(test::runCli(library + QStringList{u"import"_s, u"articles"_s, scratch.filePath(u"a.csv"_s)})
                     .exitCode,
                 0);
        const auto lines = test::runCli(library + QStringList{u"list"_s, u"--format=jsonl"_s}).jsonLines();
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[0][u"id"], u"weak"_s);
        QCOMPARE(lines[0][u"aspects"],
                 test::runCli({u"score"_s, u"-"_s, u"--format=jsonl"_s}, test::sampleText(u"weak"_s).toUtf8())
                     .jsonLines()
                     .at(0)[u"aspects"]);
        QVERIFY(lines[2][u"teaser"].toBool() && lines[2][u"quality"].isNull());
    }

    void aFirstVersionLibraryOpensAndBacksUp()
    {
        const test::Scratch scratch;
        Database database(
            scratch.write(u"old.copydesk"_s, readFile(test::fixturePath(u"stored/library-1.copydesk"_s))));
        database.backUpTo(scratch.filePath(u"copy.copydesk"_s));
        Database copy(scratch.filePath(u"copy.copydesk"_s));
        QCOMPARE(copy.strings("SELECT headline FROM drafts"), QStringList{u"Mayor quits"_s});
        QCOMPARE(Catalogue::load(copy).entries.size(), 0);
        VERIFY_CONTAINS(test::failureOf([&] { database.backUpTo(database.path()); }), u"is open");
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
