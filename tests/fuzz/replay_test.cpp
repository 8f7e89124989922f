#include "core/files.h"
#include "tests/fuzz/target.h"
#include "tests/support/support.h"

#include <QTest>

using namespace copydesk;
using namespace Qt::StringLiterals;

namespace {

QByteArray workbookWith(const QByteArray &rows, const QByteArray &strings, const QByteArray &formats = {})
{
    return "<r><Relationship Id='1' Target='sheet.xml'/></r>\f<w><sheet id='1'/></w>\f"
           "<s><row><c t='str'><v>title</v></c></row>"
           + rows + "</s>\f<s>" + strings + "</s>\f<s><numFmts>" + formats + "</numFmts></s>";
}

} // namespace

class ReplayTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everySeedIsRead_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("path");
        for (const QString &target : fuzz::allTargets().keys()) {
            const QFileInfoList seeds =
                QDir(test::fixturePath(u"../fuzz/seeds/"_s + target)).entryInfoList(QDir::Files);
            QVERIFY2(!seeds.isEmpty(), qPrintable(target));
            for (const QFileInfo &seed : seeds)
                QTest::newRow(qPrintable(target + u'/' + seed.fileName())) << target << seed.filePath();
        }
    }

    /// One that was refused would lead the fuzzer no further than that refusal.
    void everySeedIsRead()
    {
        QFETCH(const QString, target);
        QFETCH(const QString, path);
        QCOMPARE(fuzz::feed(fuzz::allTargets()[target], readFile(path)), QString());
    }

    /// With these, time or memory can grow with the square of the length, or a limit can be slipped past.
    void repetitiveInputIsReadOrRefused_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("refusal");
        const auto many = [](const QByteArray &piece, int times = 500'000) { return piece.repeated(times); };
        const auto row = [](const char *name, const QByteArray &bytes, const QString &refusal = {}) {
            QTest::newRow(name) << QString::fromLatin1(name).section(u':', 0, 0) << bytes << refusal;
        };
        row("csv: short rows under a wide header", "title" + many(",a", 20'000) + many("\nx", 100'000));
        row("csv: a header past its reach", "title" + many(",é") + "\nx", u"over 64 kB"_s);
        row("json: a long name over many",
            QByteArray("{'title': 1, '" + many("n") + "': {" + many("'a': 1, ") + "'b': 1}}")
                .replace('\'', '"'));
        row("xlsx: a long string in every cell",
            workbookWith("<row>" + many("<c t='s'><v>0</v></c>", 16'000) + "</row>",
                         "<si><t>" + many("ab") + "</t></si>"),
            u"over 16 MB"_s);
        row("xlsx: brackets in a format", workbookWith({}, {}, "<numFmt formatCode='" + many("[") + "'/>"));
        row("feed: tags that never end", "<rss>" + many("<item"));
        row("feed: at signs", "<rss><item><author>" + many("@") + " (a</author></item></rss>");
        row("url: slashes", "/a" + many("/") + 'b');
        row("html: blocks in spans", many("<span><div></span>a", 50'000));
        row("html: paragraphs in spans", many("<span><p></span></p>a", 50'000));
        row("html: forms in forms", many("<form><object><form></form></form>", 50'000), u"no story"_s);
        row("html: two kinds of item", many("<li><dd>"), u"1000 deep"_s);
        row("html: tags hidden in a title", "<title><p id='</title>" + many("<div>") + "'></title><p>Story.");
        row("html: an open link in every paragraph",
            "<p><a id='" + many("a", 20'000) + "'>" + many("<p>a", 50'000), u"too tangled"_s);
        row("html: items that need no end tag", "<ul>" + many("<li><p>A line of the story.", 2000) + "</ul>");
        row("cell: many lines aside", many("<nav>a</nav><p>b</p>", 50'000));
    }

    void repetitiveInputIsReadOrRefused()
    {
        QFETCH(const QString, target);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, refusal);
        const QString message = fuzz::feed(fuzz::allTargets()[target], bytes);
        QVERIFY2(refusal.isEmpty() ? message.isEmpty() : message.contains(refusal), qPrintable(message));
    }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "replay_test.moc"
