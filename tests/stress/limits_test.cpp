#include "core/files.h"
#include "core/json.h"
#include "core/worker/protocol.h"
#include "tests/documents/document_makers.h"
#include "tests/stress/hardship.h"
#include "tests/support/web_server.h"

#include <QRegularExpression>
#include <QTest>
#include <QtEndian>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

constexpr qint64 Megabyte = 1'000'000;

/// Far less than reading any of the larger inputs whole would take.
constexpr Caps Tight{.memoryBytes = 450 * Megabyte, .cpuSeconds = 10};
/// The encoder's file and the stacks of its threads count too, though little of them is used.
constexpr Caps TightWithEncoder{.memoryBytes = 700 * Megabyte, .cpuSeconds = 10};

/// Returns a file's path or an address.
using Maker = std::function<QString(const Scratch &)>;

Maker holding(const char *name, const QByteArray &opening, const QByteArray &piece, qint64 times,
              const QByteArray &ending = {})
{
    return [=](const Scratch &folder) {
        return folder.write(QString::fromLatin1(name), opening + piece.repeated(times) + ending);
    };
}

/// From the same with single quotation marks, as moc cannot read a raw string that holds double ones.
QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

/// What follows the opening takes no room on the disk.
Maker sized(const char *name, const QByteArray &opening, qint64 bytes)
{
    return [=](const Scratch &folder) {
        const QString path = folder.write(QString::fromLatin1(name), opening);
        QFile::resize(path, bytes);
        return path;
    };
}

QByteArray gzipped(const QByteArray &bytes)
{
    QProcess gzip;
    gzip.start(u"gzip"_s, QStringList());
    gzip.write(bytes);
    gzip.closeWriteChannel();
    gzip.waitForFinished(-1);
    return gzip.readAll();
}

/// Ten gigabytes follow the opening. Packed files that are joined unpack as one.
Maker bomb(const char *name, const QByteArray &opening)
{
    return holding(name, gzipped(opening), gzipped(QByteArray(10 * Megabyte, 'x')), 1000);
}

constexpr auto StringsPart = "xl/sharedStrings.xml";

QString workbookWith(const Scratch &folder, const QByteArray &strings)
{
    return writeArchive(folder.filePath(u"a.xlsx"_s), {{"xl/_rels/workbook.xml.rels", "<Relationships/>"},
                                                       {"xl/workbook.xml", "<workbook/>"},
                                                       {StringsPart, strings}});
}

/// An archive whose first member of that name claims to unpack to so many bytes.
QString claiming(const QString &archive, const QByteArray &member, quint32 bytes)
{
    constexpr int SizeBeforeName = 8;
    constexpr int SizeBeforeNameInDirectory = 22;
    QByteArray contents = readFile(archive);
    qToLittleEndian(bytes, &contents[contents.indexOf(member) - SizeBeforeName]);
    qToLittleEndian(bytes, &contents[contents.lastIndexOf(member) - SizeBeforeNameInDirectory]);
    writeFile(archive, contents);
    return archive;
}

} // namespace

class LimitsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer's own memory is past any cap.");
#endif
        QCOMPARE(runCli({u"fetch-encoder"_s}).exitCode, 0);
    }

    void inputPastALimitIsRefusedUnderACap_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<Maker>("make");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *name, const char *command, const Maker &make, const char *reason) {
            QTest::newRow(name) << QString::fromLatin1(command) << make << QString::fromLatin1(reason);
        };
        const char *const importing = "import articles";
        const QByteArray feed = "<rss version='2.0'><channel><item><title>Dam</title><description>";

        row("words", "score", holding("a.txt", "Dam\n", "It rose. ", 25'001), "50,000 words");
        row("characters", "score", holding("a.txt", "Dam\n", "x", Megabyte + 1), "million characters");
        row("words in all that a file may hold", "score", holding("a.txt", "Dam\n", "A. ", 5 * Megabyte),
            "50,000 words");
        row("words of a row", importing, holding("a.csv", "title,body\nDam,", "It rose. ", 25'001),
            "50,000 words");
        row("words of a headline", "score", holding("a.csv", "title,body\n", "dam ", 81, ",It rose."),
            "as long as a paragraph");
        row("text", "read", holding("a.txt", "Dam\n", "It rose. ", 4 * Megabyte), " MB");
        row("row of CSV", importing, holding("a.csv", "title,body\nDam,\"", "It rose. ", 4 * Megabyte),
            "16 MB");
        row("line of JSON", importing,
            holding("a.jsonl", json("{'body':'"), "It rose. ", 4 * Megabyte, "\"}"), "16 MB");
        row("JSON", importing, sized("a.json", "[" + QByteArray(20 * Megabyte, ' '), 501 * Megabyte),
            "500 MB");
        row("nesting of JSON", importing, holding("a.json", {}, "[", 1025, QByteArray(1025, ']')), "deep");
        row(
            "part of a workbook", importing,
            [](const Scratch &folder) {
                return claiming(workbookWith(folder, "<sst/>"), StringsPart, 4'100'000'000);
            },
            "4000 MB");
        row(
            "packing of a workbook", importing,
            [](const Scratch &folder) { return workbookWith(folder, QByteArray(51 * Megabyte, ' ')); },
            "400 times");
        row("gzipped row of CSV", importing, bomb("a.csv.gz", "title,body\nDam,\""), "16 MB");
        row("gzipped line of JSON", importing, bomb("a.jsonl.gz", json("{'body':'")), "16 MB");
        row("gzipped workbook", importing, bomb("a.xlsx.gz", "PK"), "400 times");
        row("gzipped Parquet", importing, bomb("a.parquet.gz", "PAR1"), "400 times");
        row("document", "read", sized("a.pdf", "%PDF-1.4\n", 2000 * Megabyte), "200 MB");
        row("HTML", "read", sized("a.html", "<html><p>" + QByteArray(Megabyte, ' '), 33 * Megabyte), "32 MB");
        row(
            "text of a DOCX", "read",
            [](const Scratch &folder) {
                return writeDocx(folder.filePath(u"a.docx"_s), wordParagraph("It rose.").repeated(400'000));
            },
            "32 MB");
        row(
            "text of an ODT", "read",
            [](const Scratch &folder) {
                return writeOdt(folder.filePath(u"a.odt"_s),
                                "<text:p>It rose.</text:p>"_ba.repeated(1'400'000));
            },
            "32 MB");
        row("nesting of HTML", "read", holding("a.html", "<html><body>", "<div>x", Megabyte), "1000 deep");
        row(
            "nesting of XML", "read",
            [](const Scratch &folder) {
                return writeDocx(folder.filePath(u"a.docx"_s), "<w:sdt>"_ba.repeated(Megabyte));
            },
            "1000 deep");
        row(
            "pages", "read",
            [](const Scratch &folder) {
                return folder.write(u"a.pdf"_s, pdfOf(QByteArrayList(501, printed("It rose.", 72))));
            },
            "limit is 500");
        row("item of a feed", importing,
            holding("a.xml", feed, "It rose. ", 2 * Megabyte, "</description></item></channel></rss>"),
            "16 MB");
        row(
            "fetch", "read",
            [this](const Scratch & /*folder*/) {
                return m_site.serve("/large", {QByteArray(33 * Megabyte, ' ')});
            },
            "32 MB");
        row(
            "gzipped fetch", "read",
            [this](const Scratch & /*folder*/) {
                return m_site.serve("/packed", {gzipped(QByteArray(10 * Megabyte, ' ')).repeated(1000),
                                                "200 OK", "Content-Encoding: gzip\r\n"});
            },
            "Cannot fetch");
        row(
            "redirects", "read",
            [this](const Scratch & /*folder*/) { return m_site.redirect("/round", m_site.url("/round")); },
            "10 times");
        row("ratings file", "import ratings",
            sized("a.ratings", json("{'copydesk_team_file':1,"), 501 * Megabyte), "500 MB");
        row("Label Studio", "import ratings",
            sized("a.json", json("[{'id':1,'data':{},'annotations':[") + QByteArray(Megabyte, ' '),
                  501 * Megabyte),
            "500 MB");
        row("model", "models import", sized("a.copydesk-model", "Copydesk model\n", 901 * Megabyte),
            "900 MB");
        row("model to score with", "score - --model",
            sized("a.copydesk-model", "Copydesk model\n", 901 * Megabyte), "900 MB");
        row("no model at all", "models import", sized("a.mp4", {}, 800 * Megabyte), "not a Copydesk model");
    }

    void inputPastALimitIsRefusedUnderACap()
    {
        QFETCH(const QString, command);
        QFETCH(const Maker, make);
        QFETCH(const QString, reason);
        const Scratch folder;
        const QString library = folder.filePath(u"desk.copydesk"_s);
        const CliRun run = CliProcess(on(library, command.split(u' ') << make(folder)),
                                      command.startsWith(u"score") ? TightWithEncoder : Tight)
                               .finish();
        QVERIFY2(run.exitCode == 0 || run.exitCode == 1, qPrintable(run.messages));
        VERIFY_CONTAINS(QString(run.messages + QString::fromUtf8(run.output.left(5000))).simplified(),
                        reason);
        QCOMPARE(Database(library).integer("SELECT count(*) FROM articles"), 0);
    }

    void theWorkerScoresTheMostSentencesInHalfAGigabyte()
    {
        constexpr int Sentences = 45'000;
        const QStringList words = sampleArticle(u"good"_s).body.toLower().split(
            QRegularExpression(u"[^a-z]+"_s), Qt::SkipEmptyParts);
        QStringList sentences;
        for (int number = 0; number < Sentences; ++number)
            sentences += words[number % words.size()] + u'.';

        CliProcess worker({u"serve"_s});
        worker.write(
            protocol::encode(protocol::ScoreRequest{1, {{{}, u"Dam fails"_s, sentences.join(u"\n\n"_s)}}}));
        QByteArray replies;
        while (replies.count('\n') < 2 && worker.waitForReadyRead(-1))
            replies += worker.readAll();
        const QByteArray status = readFile(u"/proc/%1/status"_s.arg(worker.processId()));
        worker.finish();

        const QJsonValue assessment =
            jsonObjectFrom(QByteArrayView(replies.split('\n').value(1))).value(u"assessments")[0];
        QCOMPARE_GT(assessment[u"sentences"].toInt(), Sentences * 9 / 10);
        QVERIFY(assessment[u"quality"][u"score"].isDouble());
        QCOMPARE_LT(status.sliced(status.indexOf("VmHWM:")).simplified().split(' ').value(1).toLongLong()
                        * 1024,
                    500 * Megabyte);
    }

private:
    WebServer m_site;
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
