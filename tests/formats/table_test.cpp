#include "core/formats/article_files.h"
#include "core/report/table_writer.h"
#include "tests/support/support.h"

#include <QStringEncoder>
#include <QTest>
#include <rapidcheck.h>

using namespace copydesk;
using namespace Qt::StringLiterals;

class TableTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        const QString cell = u"\"First.\n\nHe said \"\"no\"\", twice.\""_s;
        const auto csv = [&](const char *row, const QString &text) {
            QTest::newRow(row) << u"a.csv"_s << text.arg(cell).toUtf8();
        };
        csv("clean", u"id,title,body\n007,Café shuts,%1\n"_s);
        csv("mark and semicolons", u"\uFEFFid;title;body\r\n007;Café shuts;%1"_s);
        csv("sep line", u"sep=;\nid;title;body\n007;Café shuts;%1\n"_s);
        csv("title and empty rows", u"Stories, May\n\nid,title,body\n,,\n007,Café shuts,%1\n\n,,\n"_s);
        csv("a CMS's names", u"Post ID, Post_Content ,HEADLINE,views\n007,%1,Café shuts,3,,\n"_s);
        csv("old Mac line ends", u"id,title,body\r007,Café shuts,%1\r"_s);
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16") << u"a.TSV"_s
                                << QByteArray(
                                       utf16(u"id\ttitle\tbody\r\n007\tCafé shuts\t%1\r\n"_s.arg(cell)));
        QTest::newRow("JSON Lines") << u"a.jsonl"_s
                                    << QByteArray("\r\n"
                                                  "{\"ID\": \"007\", \"headline\": \"Café shuts\", \"body\": "
                                                  "\"First.\\n\\nHe said \\\"no\\\", twice.\"}"
                                                  "\r\n");
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        QCOMPARE(articlesIn(name, bytes),
                 (QList<Article>{{u"007"_s, u"Café shuts"_s, u"First.\n\nHe said \"no\", twice."_s}}));
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("Windows-1252") << u"a.csv"_s << "id,body\n1,Caf\xE9 shuts\n"_ba << u"is not UTF-8"_s;
        QTest::newRow("binary") << u"a.csv"_s << "PK\x03\x04\0\0"_ba << u"binary"_s;
        QTest::newRow("empty") << u"a.csv"_s << QByteArray() << u"is empty"_s;
        QTest::newRow("no body") << u"a.csv"_s << "id,title,views\n1,a,2\n"_ba
                                 << u"no column “body”. It has: id, title, views"_s;
        QTest::newRow("bare comma") << u"a.csv"_s << "id,body\n1,a\n2,b, c\n"_ba
                                    << u"row 3: it has 3 cells"_s;
        QTest::newRow("open quote") << u"a.csv"_s << "id,body\n1,\"a\n2,b\n"_ba
                                    << u"row 2: a quotation mark"_s;
        QTest::newRow("cut-off JSON")
            << u"a.jsonl"_s << "{\"body\": \"a\"}\n{\"body\": \"b"_ba << u"line 2: this is not JSON"_s;
        QTest::newRow("nested JSON") << u"a.jsonl"_s << "{'body': {'a': {'b': 'c'}}}"_ba.replace('\'', '"')
                                     << u"no column “body”"_s;
    }

    void namesTheCause()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(test::failureOf([&] { articlesIn(name, bytes); }), cause);
    }

    void longNumbersStayIds()
    {
        QCOMPARE(articlesIn(u"a.jsonl"_s, "{\"id\": 1234567890123456789, \"body\": \"a\"}").value(0).id,
                 u"1234567890123456789"_s);
    }

    void headlinesMayComeAlone()
    {
        QCOMPARE(articlesIn(u"a.csv"_s, "id,title\na,Mayor quits\n").value(0).title, u"Mayor quits"_s);
    }

    void formulasStayText() { QCOMPARE(csvText(u"=HYPERLINK(\"x\")"_s), u"\"'=HYPERLINK(\"\"x\"\")\""_s); }

    void onlyTheGuardOfAFormulaIsTakenOff()
    {
        QCOMPARE(articlesIn(u"a.csv"_s, "id;title;body\n'-5;'No' says mayor;\"'=1+1\"\n"),
                 (QList<Article>{{u"-5"_s, u"'No' says mayor"_s, u"=1+1"_s}}));
    }

    void whatIsWrittenIsReadBack()
    {
        QVERIFY(rc::check([this] {
            QList<Article> articles;
            QString csv = u"id,title,body\r\n"_s;
            for (int row = *rc::gen::inRange(1, 5); row > 0; --row) {
                const QString piece =
                    *rc::gen::element(u"a, b"_s, u"\"q\""_s, u"é🔥"_s, u"x\r\ny"_s, u";\t|"_s);
                articles += {QString::number(row), piece, piece.repeated(*rc::gen::inRange(1, 30'000))};
                csv +=
                    u"%1,%2,%3\r\n"_s.arg(articles.last().id, csvText(piece), csvText(articles.last().body));
            }
            RC_ASSERT(static_cast<bool>(articlesIn(u"a.csv"_s, csv.toUtf8()) == articles));
        }));
    }

private:
    QList<Article> articlesIn(const QString &name, const QByteArray &bytes) const
    {
        QList<Article> articles;
        readWholeTable(m_scratch.write(name, bytes), articleColumns(),
                       [&](const Table &row) { articles += articleFromRow(row); });
        return articles;
    }

    test::Scratch m_scratch;
};

QTEST_GUILESS_MAIN(TableTest)
#include "table_test.moc"
