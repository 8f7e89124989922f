#include "core/files.h"
#include "core/formats/table.h"
#include "core/json.h"
#include "core/library/library.h"
#include "core/measures/measures.h"
#include "tests/support/support.h"

#include <QTest>

using namespace copydesk;
using namespace Qt::StringLiterals;

class ScoreTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void printsTheDocumentedJson()
    {
        const auto run = test::runCli({u"score"_s, u"-"_s, u"--format"_s, u"jsonl"_s, u"--with-text"_s},
                                      test::sampleText(u"weak"_s).toUtf8());
        QCOMPARE(run.messages, QString());
        QCOMPARE(run.exitCode, 0);
        const QJsonValue json = run.jsonLines().value(0);
        QCOMPARE(json[u"title"], u"Council news"_s);
        QCOMPARE(json[u"sentences"], 10);
        QCOMPARE(json[u"aspects"].toObject().size(), 14);
        for (const MeasureInfo &aspect : aspects())
            QVERIFY(json[u"aspects"][aspect.key][u"low"].toDouble()
                    < json[u"aspects"][aspect.key][u"high"].toDouble());
        QVERIFY(json[u"quality"][u"score"].toDouble() >= 1);
        const std::vector<double> shares = numbersFrom(json[u"dwell"][u"distribution"]);
        QCOMPARE(shares.size(), 13);
        VERIFY_NEAR(std::reduce(shares.begin(), shares.end()), 1.0, 1e-9);

        const auto passages = listFrom(json[u"findings"], [&](const QJsonValue &finding) {
            return json[u"body"].toString().left(finding[u"end"].toInt()).mid(finding[u"start"].toInt());
        });
        QCOMPARE(std::ranges::count(passages, u"gonna"_s), 1);
    }

    void keepsOrderAndCarriesOnPastBadInput()
    {
        const QByteArray table = jsonLine({{u"id"_s, u"a"_s}, {u"body"_s, m_good.body}}) + "{broken\n"
                                 + jsonLine({{u"id"_s, u"b"_s}, {u"body"_s, u""_s}});
        const QString draft = m_scratch.write(u"draft.md"_s, "# " + test::sampleText(u"good"_s).toUtf8());
        const auto run = test::runCli({u"score"_s, u"--format=jsonl"_s, m_scratch.write(u"t.jsonl"_s, table),
                                       m_scratch.write(u"x.txt"_s, "\x89PNG\0\0"_ba),
                                       m_scratch.filePath(u"missing.txt"_s), draft});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.messages, u"t.jsonl, line 2");
        VERIFY_CONTAINS(run.messages, u"x.txt is a binary file");
        VERIFY_CONTAINS(run.messages, u"missing.txt");
        const auto lines = run.jsonLines();
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[0][u"id"], u"a"_s);
        QVERIFY(lines[0][u"aspects"][u"attractiveness"].isNull());
        QVERIFY(lines[1][u"quality"].isNull());
        QCOMPARE(lines[2][u"title"], m_good.title);
    }

    void noScoreIsAResultNotAFailure()
    {
        const auto run = test::runCli({u"score"_s, m_scratch.write(u"empty file.txt"_s, {})});
        QCOMPARE(run.exitCode, 0);
        QVERIFY(run.output.contains("no text to score"));
    }

    void csvAndTerminalTextStayText()
    {
        const QString draft =
            m_scratch.write(u"formula.txt"_s, "=SUM(1) \x1B[2J mayor quits\n" + m_good.body.toUtf8());
        QVERIFY(!test::runCli({u"score"_s, draft}).output.contains('\x1B'));

        const QString csv =
            m_scratch.write(u"out.csv"_s, test::runCli({u"score"_s, draft, u"--format"_s, u"csv"_s}).output);
        QList<QHash<QString, QString>> rows;
        readWholeTable(csv, {{u"title"_s}, {u"quality"_s}}, [&](const Table &row) {
            rows.push_back({{u"title"_s, row[u"title"_s]}, {u"quality"_s, row[u"quality"_s]}});
        });
        QCOMPARE(rows.size(), 1);
        QVERIFY(readFile(csv).contains("\"'=SUM(1)"));
        QVERIFY(rows[0][u"title"_s].contains(u"=SUM(1)"));
        QVERIFY(rows[0][u"quality"_s].toDouble() > 1);
    }

    void createsAMissingLibrary()
    {
        const QString library = m_scratch.filePath(u"new.copydesk"_s);
        QCOMPARE(test::runCli({u"--library"_s, library, u"score"_s, u"-"_s}, "Mayor quits").exitCode, 0);
        QVERIFY(QFile::exists(library) && Library(library).drafts.list().empty());
    }

    void theWorkerAnswersWithTheRevisionAndSurvivesNonsense()
    {
        const auto replies =
            test::runCli({u"serve"_s},
                         "nonsense\n"
                         R"({"kind": "score", "revision": 7, "articles": [{"title": "Mayor quits"}]})"
                         "\n")
                .jsonLines();
        QCOMPARE(replies.size(), 3);
        QCOMPARE(replies[0][u"kind"], u"ready"_s);
        QCOMPARE(replies[1][u"kind"], u"refused"_s);
        QCOMPARE(replies[2][u"revision"], 7);
    }

private:
    test::Scratch m_scratch;
    const Article m_good = test::sampleArticle(u"good"_s);
};

QTEST_GUILESS_MAIN(ScoreTest)
#include "score_test.moc"
