#include "core/documents/read_document.h"
#include "core/files.h"
#include "core/json.h"
#include "core/text/asides.h"
#include "core/web/plain_text.h"
#include "core/web/web_page.h"
#include "tests/documents/document_makers.h"
#include "tests/support/support.h"

#include <QTest>
#include <rapidcheck.h>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

constexpr auto Lead =
    "The gate at the Miller dam failed on Monday, and the river covered the lower town by noon.";
constexpr auto Second = "Engineers had warned the county about its rusted hinges in March, the records show.";

QString bothParagraphs()
{
    return QString::fromUtf8(Lead + "\n\n"_ba + Second);
}

QByteArray pageAround(const QByteArray &story)
{
    return "<!doctype html><title>Gate fails at dam | Valley News</title><meta property=article:section "
           "content=Local>"
           "<script type='application/ld+json'>{\"@graph\": [{\"headline\": \"Gate fails at dam\", "
           "\"author\": [{\"name\": \"Ana Ruiz\"}],"
           "\"datePublished\": \"2026-03-04T09:00:00-05:00\"}]}</script><script>let a = '<p>Not "
           "text.</p>';</script>"
           "<body class=has-sidebar><header><h1><a href=/>Valley News</a></h1><nav><a "
           "href=/a>Sport</a></nav></header>"
           "<main><article><h1>Gate fails at dam</h1>"
           + story + "</article><div id=comments><p>"
           + "I said for years that this would happen, and nobody listened. "_ba.repeated(9)
           + "</p></div></main><footer><p>Valley News is published six days a week by a small and tired "
             "staff.</p></footer>";
}

QByteArray htmlParagraph(const QByteArray &text)
{
    return "<p>" + text + "</p>";
}

} // namespace

class DocumentsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void onlyWholeLinesOfOtherMatterAreSetAside_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<bool>("isAside");
        for (const char *line :
             {"By Ana Ruiz", "BY ANA RUIZ AND BO LI", "*By Ana de la Cruz, Staff Writer*",
              "By Ana Ruiz | March 4, 2026", "(Reporting by Ana Ruiz; Editing by Bo Li)", "Photo: Bo Li",
              "Photo by Bo Li for Valley News", "Caption: The gate in May.",
              "The gate on Monday. (AP Photo/Bo Li)", "Bo Li/Getty Images",
              "Read more: County ignored warnings", "READ MORE", "Read more »", "Related: Floods of 1998",
              "Advertisement", "Follow Ana Ruiz on Twitter",
              "The post Gate fails appeared first on Valley News."})
            QTest::newRow(line) << QString::fromUtf8(line) << true;
        for (const char *line :
             {"By Monday, the water had gone.", "By Christmas Eve the town was empty.", "By The Numbers",
              "By Ana Ruiz’s count, ten left.", "Read more books, the mayor told pupils.",
              "Photos by residents show the damage.", "Related costs came to $2 million.",
              "The photo was licensed from Getty Images", "An advertisement ran in May.",
              "Reporting by the paper led to an inquiry."})
            QTest::newRow(line) << QString::fromUtf8(line) << false;
    }

    void onlyWholeLinesOfOtherMatterAreSetAside()
    {
        QFETCH(const QString, line);
        QFETCH(const bool, isAside);
        const QString body =
            QString::fromUtf8(Lead) + u"\n\n"_s + line + u"\n\n"_s + QString::fromUtf8(Second);
        QCOMPARE(withAsidesRemoved(body, findAsides(body)), isAside ? bothParagraphs() : body);
        QCOMPARE(withAsidesBlanked(body, findAsides(body)).size(), body.size());
    }

    void oneStoryScoresTheSameInEveryForm()
    {
        const Article clean = sampleArticle(u"good"_s);
        const QString body =
            u"By Ana Ruiz\n\n%1\n\nRead more: The county was warned three times about the gate, and each time it put off the work"_s
                .arg(clean.body.trimmed());
        QByteArray word = wordParagraph(clean.title.toUtf8());
        QByteArray html = "<h1>" + clean.title.toUtf8() + "</h1>";
        for (const QString &paragraph : body.split(u"\n\n"_s)) {
            word += wordParagraph(paragraph.toHtmlEscaped().toUtf8());
            html += htmlParagraph(paragraph.toHtmlEscaped().toUtf8());
        }
        QByteArray rows;
        for (const QString &text :
             {clean.body, body, hardWrapped(body, 72), QString::fromUtf8(html).section(u"</h1>"_s, 1)})
            rows += jsonLine({{u"title"_s, clean.title}, {u"body"_s, text}});
        const auto lines = runCli({u"score"_s, u"--format=jsonl"_s, m_scratch.write(u"rows.jsonl"_s, rows),
                                   m_scratch.write(u"story.txt"_s, (clean.title + u'\n' + body).toUtf8()),
                                   writeDocx(m_scratch.filePath(u"story.docx"_s), word),
                                   m_scratch.write(u"story.html"_s, html)})
                               .jsonLines();
        QCOMPARE(lines.size(), 7);
        for (const QJsonObject &line : lines.mid(1)) {
            for (const QString &key : {u"title"_s, u"words"_s, u"aspects"_s, u"quality"_s})
                QCOMPARE(line[key], lines[0][key]);
            VERIFY_CONTAINS(line[u"warnings"][0].toString(), u"1 “Read more” or advert line.");
        }
    }

    void trackedChangesInWordAreAccepted()
    {
        const Document document = readDocument(writeDocx(
            m_scratch.filePath(u"tracked.docx"_s),
            wordParagraph("DAM-0304") + wordParagraph("Gate fails", "Titel")
                + wordParagraph("By Ana Ruiz, Staff Writer")
                + "<w:p><w:pPr><w:tabs><w:tab/></w:tabs><w:rPr><w:del/></w:rPr></w:pPr>" + wordRun("It hurt ")
                + "<w:del><w:r><w:delText>five</w:delText></w:r></w:del><w:ins>" + wordRun("three")
                + "</w:ins><w:r><w:commentReference/></w:r></w:p><w:p>" + "<w:moveFrom>" + wordRun(" moved")
                + "</w:moveFrom><w:r><w:instrText>HYPERLINK</w:instrText></w:r>"
                + "<w:r><w:rPr><w:vanish/></w:rPr><w:t>check this</w:t></w:r>" + wordRun(" people.")
                + "</w:p>" + wordParagraph("The gate in May.", "Beschriftung")));
        QCOMPARE(document.title, u"Gate fails"_s);
        QCOMPARE(document.body, u"DAM-0304\n\nIt hurt three people."_s);
        QCOMPARE(document.author, u"Ana Ruiz"_s);
        for (const char16_t *notice : {u"tracked changes", u"comments", u"1 caption", u"1 byline"})
            VERIFY_CONTAINS(document.notices.join(u' '), notice);
    }

    void trackedChangesInOpenDocumentAreAccepted()
    {
        const Document document =
            readDocument(writeOdt(m_scratch.filePath(u"tracked.odt"_s),
                                  "<text:tracked-changes><text:changed-region><text:deletion><text:p>five</"
                                  "text:p></text:deletion></text:changed-region></text:tracked-changes>"
                                  "<text:p text:style-name='P1'>Gate fails</text:p><text:p>It "
                                  "hurt<text:s/><text:change/><text:span>three</text:span>"
                                  "<office:annotation><text:p>Sure?</text:p></office:annotation> "
                                  "people.<text:note><text:p>Police.</text:p></text:note></text:p>"
                                  "<text:p text:style-name='Caption'>The gate in May.</text:p>"));
        QCOMPARE(document.title, u"Gate fails"_s);
        QCOMPARE(document.body, u"It hurt three people."_s);
        QCOMPARE(document.notices.size(), 3);
    }

    void printIsRejoinedAcrossPages()
    {
        const auto furniture = [](const QByteArray &page) {
            return printed("Valley News draft", 40) + printed("Page " + page, 760, 11, 290);
        };
        const Document document = readDocument(m_scratch.write(
            u"print.pdf"_s,
            pdfOf({furniture("1") + printed("Gate fails at", 110, 22) + printed("the Miller dam", 136, 22)
                       + printed("The gate failed on Monday, and its well-", 170)
                       + printed("known hinges were found in the river by", 184) + printed("engineers.", 198)
                       + printed("The county was warned in March by engi-", 212)
                       + printed("neers from the state, who wrote to Mayor", 226),
                   furniture("2") + printed("Bo Li about the rust.", 110) + printed("Nobody was hurt.", 138),
                   {}})));
        QCOMPARE(document.title, u"Gate fails at the Miller dam"_s);
        QCOMPARE(
            document.body,
            u"The gate failed on Monday, and its well-known hinges were found in the river by engineers.\n\n"
            u"The county was warned in March by engineers from the state, who wrote to Mayor Bo Li about the rust.\n\nNobody was hurt."_s);
        VERIFY_CONTAINS(document.notices.join(u' '), u"were left out: 3.");
    }

    void aPageGivesItsStoryAndNoMore_data()
    {
        QTest::addColumn<QByteArray>("story");
        const QByteArray lead = htmlParagraph(Lead);
        const QByteArray second = htmlParagraph(Second);
        QTest::newRow("related links and an advert")
            << lead
                   + "<h3>More on this</h3><ul><li><a href=/1>County was warned</a><li><a href=/2>Floods of "
                     "1998</a></ul>"
                     "<div class=ad-slot><p>Buy two pumps and get a third one free, this week only.</p></div>"
                   + second;
        QTest::newRow("a picture")
            << "<p class=byline>Ana Ruiz</p>" + lead
                   + "<figure><img><figcaption>The gate, seen on Monday.</figcaption></figure>" + second;
        QTest::newRow("parts") << "<div class=row><div class=text>" + lead
                                      + "</div></div><aside>Listen</aside><div class=row><div class=text>"
                                      + second + "</div></div>";
        QTest::newRow("wrappers") << "<div class=a><div><div>" + lead
                                         + "</div></div></div><div class=b><div><div>" + second
                                         + "</div></div></div>";
        QTest::newRow("misleading names")
            << "<div class='comments-open'><div class='entry-content share-area'>" + lead + second
                   + "</div></div>";
        QTest::newRow("line breaks") << "<div>"_ba + Lead + "<br><br>" + Second
                                            + "<span style='display: none'>Hidden.</span></div>";
    }

    void aPageGivesItsStoryAndNoMore()
    {
        QFETCH(const QByteArray, story);
        const Document page = readDocument(m_scratch.write(u"page.html"_s, pageAround(story)));
        QCOMPARE(page.body, bothParagraphs());
        QCOMPARE(page.title, u"Gate fails at dam"_s);
        QCOMPARE(page.author, u"Ana Ruiz"_s);
        QCOMPARE(page.section, u"Local"_s);
        QCOMPARE(page.published, QDateTime({2026, 3, 4}, {14, 0}, Qt::UTC));
    }

    void aPageIsReadInItsOwnEncoding()
    {
        QCOMPARE(readWebPage("<meta charset=iso-8859-1><p>\x93"
                             "Caf\xE9 shuts.\x94")
                     .body,
                 u"“Café shuts.”"_s);
        QCOMPARE(readWebPage("<meta charset=iso-8859-1><p>Café shuts.").body, u"Café shuts."_s);
        QCOMPARE(readWebPage("<p>\xB3\xF3"
                             "d\xBC.",
                             "text/html; charset=iso-8859-2")
                     .body,
                 u"łódź."_s);
    }

    void anyTagSoupIsRead()
    {
        const std::vector<std::string> pieces{
            "<p>",       "</p>",      "<div class='", "'>",         "<table>",  "<td>",
            "</table>",  "<svg>",     "<script",      "</script>",  "<!--",     "-->",
            "<a href=",  "<b>",       "</b>",         "<",          ">",        "=",
            "&",         "&#0;",      "<title>",      "<frameset>", "<select>", "<body hidden>",
            "<isindex>", "<![CDATA[", "A sentence. ", "\xFF"};
        QVERIFY(rc::check([&] {
            QByteArray html;
            for (const std::string &piece :
                 *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)))
                html += QByteArray::fromStdString(piece);
            RC_ASSERT(readWebPage(html).body.size() <= 2 * html.size() + 200);
        }));
    }

    void cellsLoseTheirMarkupAndPlainTextStays_data()
    {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<QString>("text");
        QTest::newRow("HTML") << u"<p>Caf&eacute; <b>shuts</b>.</p>\n<p>Next\nyear.</p>"_s
                              << u"Café shuts.\n\nNext year."_s;
        QTest::newRow("WordPress")
            << u"[caption id=\"a\"]<img src=x> Gate[/caption]\n\nIt <em>failed</em>.\n\n[gallery ids=\"1\"]Again."_s
            << u"It failed.\n\nAgain."_s;
        QTest::newRow("entities") << u"Q&amp;A: it&#8217;s\nlate &notes;"_s << u"Q&A: it’s\nlate &notes;"_s;
        QTest::newRow("escaped twice") << u"&lt;p&gt;A &amp;amp; B.&lt;/p&gt;"_s << u"A & B."_s;
        for (const QString &plain : {u"AT&T said 3 < 5 and x > y.\r\n"_s, u"Use the <b> tag."_s,
                                     u"“He [the mayor] lied [sic].” [1]"_s, u"See x.example/?a=1&copy=2"_s})
            QTest::newRow(qPrintable(plain.trimmed())) << plain << plain;
    }

    void cellsLoseTheirMarkupAndPlainTextStays()
    {
        QFETCH(const QString, cell);
        QFETCH(const QString, text);
        QCOMPARE(plainTextOf(cell), text);
    }

    void whatCannotBeReadIsNamed_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString &path, const QString &cause) {
            QTest::newRow(qPrintable(cause)) << path << cause;
        };
        const QByteArray key = "<" + "00"_ba.repeated(32) + ">";
        row(m_scratch.write(u"scan.pdf"_s, pdfOf({"0 0 9 9 re f"})), u"probably a scan"_s);
        row(m_scratch.write(u"locked.pdf"_s,
                            pdfOf({{}}, "/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -1/O" + key + "/U"
                                            + key + ">>")),
            u"locked with a password"_s);
        row(m_scratch.write(u"long.pdf"_s, pdfOf(QByteArrayList(501))), u"the limit is 500"_s);
        row(m_scratch.write(u"cut.pdf"_s, "%PDF-1.7\n"), u"incomplete PDF"_s);
        row(m_scratch.write(u"old.doc"_s, "\xD0\xCF\x11\xE0"), u"old format"_s);
        row(m_scratch.write(u"rich.txt"_s, "{\\rtf1 Gate}"), u"RTF"_s);
        row(m_scratch.write(u"latin.txt"_s, "Caf\xE9 shuts"), u"not UTF-8"_s);
        row(m_scratch.write(u"empty.docx"_s, {}), u"not the DOCX file"_s);
        row(m_scratch.write(u"cut.docx"_s,
                            readFile(writeDocx(m_scratch.filePath(u"whole.docx"_s), {})).chopped(30)),
            u"cut short"_s);
        row(writeDocx(m_scratch.filePath(u"broken.docx"_s), "<w:p>"), u"is damaged"_s);
        row(writeDocx(m_scratch.filePath(u"huge.docx"_s), QByteArray(33'000'000, ' ')),
            u"unpacks to 33 MB"_s);
        row(writeDocx(m_scratch.filePath(u"deep.docx"_s), "<w:p>"_ba.repeated(5000)), u"nested more than"_s);
        row(m_scratch.write(u"deep.html"_s, "<div>"_ba.repeated(200'000)), u"1000 deep"_s);
        row(m_scratch.write(u"app.html"_s, "<div id=app></div><script>go()</script>"), u"no story"_s);
    }

    void whatCannotBeReadIsNamed()
    {
        QFETCH(const QString, path);
        QFETCH(const QString, cause);
        const QString message = failureOf([&] { readDocument(path); });
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message, path);
    }

    void readTellsAFormatByItsContents()
    {
        const QByteArray word = readFile(writeDocx(m_scratch.filePath(u"piped.docx"_s),
                                                   wordParagraph("Gate fails") + wordParagraph(Lead)));
        QCOMPARE(runCli({u"read"_s, u"-"_s}, word).output, "Gate fails\n\n"_ba + Lead + '\n');
        VERIFY_CONTAINS(runCli({u"read"_s, m_scratch.write(u"t.csv"_s, "id,body\n")}).messages,
                        u"many articles");
    }

private:
    Scratch m_scratch;
};

QTEST_GUILESS_MAIN(DocumentsTest)
#include "documents_test.moc"
