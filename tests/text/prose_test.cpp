#include "core/text/readability.h"
#include "core/text/syllables.h"
#include "tests/support/support.h"

#include <QTest>

using namespace copydesk;
using namespace Qt::StringLiterals;

namespace {

QStringList sentencesOf(const QString &text)
{
    const Prose prose = analyse(text);
    QStringList sentences;
    for (const Sentence &sentence : prose.sentences)
        sentences += prose.clean.inSource(sentence.span).in(text).toString();
    return sentences;
}

} // namespace

class ProseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void splitsSentences_data()
    {
        QTest::addColumn<QString>("marked");
        const auto row = [](const char *name, const char16_t *text) {
            QTest::newRow(name) << QString::fromUtf16(text);
        };
        row("titles and dates", u"Gov. Ana Ruiz met Sen. Bo Li in St. Louis on Jan. 5 at 9 a.m. Monday.");
        row("U.S. within", u"The U.S. Senate passed the bill.");
        row("U.S. at the end", u"She moved to the U.S. ¦Her brother stayed behind.");
        row("quoted question", u"“Who paid for this?” Ruiz asked the board.");
        row("question, then a new sentence", u"“Who paid?” ¦Ruiz said she did not know.");
        row("decimals", u"Sales rose 3.5 percent to $1.2 billion last year.");
        row("closing quote", u"The mayor said, “We will rebuild.” ¦Work starts in May.");
        row("within a quotation", u"“We lost the roof. ¦We lost the barn. ¦We are staying,” she said.");
        row("British quotes", u"‘It’s the players’ fault.’ ¦Nobody agreed.");
        row("initials", u"J. A. Okafor and Acme Inc. Chairman Bo Li Jr. came. ¦They left.");
        row("number sign", u"It was No. 1 for a week. ¦He said no. ¦Sales fell.");
        row("lower-case brand", u"Sales rose. ¦iPhone owners upgraded.");
        row("ellipsis", u"It was... odd. ¦Really?! ¦Yes.");
        row("subheading", u"What comes next\n¦The council votes in May.");
        row("lost space", u"The vote was delayed.¦The mayor left.");
        row("numbered list", u"1. Check the gate.\n¦2. Call the county.");
    }

    void splitsSentences()
    {
        QFETCH(const QString, marked);
        QStringList expected = marked.split(u'¦');
        std::ranges::transform(expected, expected.begin(),
                               [](const QString &sentence) { return sentence.trimmed(); });
        QCOMPARE(sentencesOf(QString(marked).remove(u'¦')), expected);
    }

    void apostrophesJoinWords()
    {
        for (const QString &text : {u"They didn't vote."_s, u"They didn’t vote."_s}) {
            const Prose prose = analyse(text);
            QCOMPARE(prose.words.size(), 3);
            QCOMPARE(prose.words[0].syllables + prose.words[1].syllables + prose.words[2].syllables, 4);
        }
    }

    void countsSyllables()
    {
        const std::initializer_list<std::pair<QStringView, int>> words{
            {u"league", 1}, {u"business", 2},   {u"wednesday", 2}, {u"area", 3},
            {u"table", 2},  {u"voted", 2},      {u"walked", 1},    {u"media", 3},
            {u"nation", 2}, {u"well-known", 2}, {u"safety", 2},    {u"u.s", 2}};
        for (const auto &[word, syllables] : words)
            QVERIFY2(countSyllables(word) == syllables, qPrintable(word.toString()));
    }

    void offsetsAreUtf16Units()
    {
        const Prose prose = analyse(u"🔥🇺🇸 Mayor quits"_s);
        QCOMPARE(prose.words.size(), 2);
        QCOMPARE(prose.clean.inSource(prose.words.front().span), (Span{7, 12}));
    }

    void layoutLeavesParagraphsAndSentencesAlone()
    {
        const QString body = test::sampleArticle(u"good"_s).body;
        const Prose original = analyse(body);
        QCOMPARE(original.sentences.back().paragraph, 9);
        const QString wrapped = test::hardWrapped(body, 72);
        for (const QString &text :
             {QString(body).replace(u"\n\n"_s, u"\n"_s), QString(body).replace(u'\n', u"\r\n"_s), wrapped,
              QString(wrapped).replace(u'\n', u"\r\n"_s)}) {
            const Prose prose = analyse(text);
            QCOMPARE(prose.clean.text, original.clean.text);
            QCOMPARE(prose.clean.paragraphStarts, original.clean.paragraphStarts);
            QCOMPARE(prose.sentences.size(), original.sentences.size());
        }
    }

    void linksAndMarkdownAreNotText()
    {
        QCOMPARE(
            cleanText(
                u"## Vote\n\nThe **mayor** [quit](https://x.example/a_(b)) _today_ (https://x.example/c). ![A gate](g.png)"_s)
                .text,
            u"Vote The mayor quit today."_s);
    }

    void twoSingleQuotesAreADoubleOneHoweverTheyCurl()
    {
        for (const QString &text : {u"``No,'' she said."_s, u"''No,'' she said."_s, u"‘’No,’’ she said."_s})
            QCOMPARE(cleanText(text).text, u"\"No,\" she said."_s);
    }

    void knowsWhatIsQuoted()
    {
        const Prose prose = analyse(u"“One. \n\n“Two ‘three’ four,” Li said of the players’ “five” six."_s);
        QStringList quoted;
        for (const Word &word : prose.words) {
            if (word.inQuotation)
                quoted += word.lowerCase;
        }
        QCOMPARE(quoted.join(u' '), u"one two three four five"_s);
    }

    void readabilityFollowsTheFormulas()
    {
        // 10 words, 2 sentences, 48 letters, 16 syllables, 3 long words and 2 of three syllables or more.
        const Prose prose = analyse(u"The committee met on Monday. Its members rejected the plan."_s);
        const Readability indices = readabilityOf(prose.words, prose.sentences.size());
        VERIFY_NEAR(indices.fleschKincaid, 0.39 * 5 + 11.8 * 1.6 - 15.59, 1e-9);
        VERIFY_NEAR(indices.colemanLiau, 0.0588 * 480 - 0.296 * 20 - 15.8, 1e-9);
        VERIFY_NEAR(indices.ari, 4.71 * 4.8 + 2.5 - 21.43, 1e-9);
        VERIFY_NEAR(indices.rix, 1.5, 1e-9);
        VERIFY_NEAR(indices.gunningFog, 10.0, 1e-9);
        VERIFY_NEAR(indices.smog, 8.8418, 1e-4);
        VERIFY_NEAR(indices.lix, 35.0, 1e-9);
    }

    void splitsOffTheHeadline_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("body");
        const QString wrapped =
            u"The council voted on Tuesday to close two of its five branch libraries\nafter a long debate."_s;
        QTest::newRow("plain") << u"\n Mayor quits \r\n\r\nShe left."_s << u"Mayor quits"_s << u"She left."_s;
        QTest::newRow("alone") << u"Mayor quits\n"_s << u"Mayor quits"_s << QString();
        QTest::newRow("heading") << u"# Mayor quits #\nShe left."_s << u"Mayor quits"_s << u"She left."_s;
        QTest::newRow("ends in a sharp")
            << u"Why she quit C#\nShe left."_s << u"Why she quit C#"_s << u"She left."_s;
        QTest::newRow("underlined") << u"Mayor quits\n=====\nShe left."_s << u"Mayor quits"_s
                                    << u"She left."_s;
        QTest::newRow("front matter") << u"---\ndate: 1\ntitle: \"Mayor quits\"\n---\nShe left."_s
                                      << u"Mayor quits"_s << u"She left."_s;
        QTest::newRow("wrapped sentence") << wrapped << QString() << wrapped;
        const QString longTitle = test::sampleArticle(u"good"_s).title;
        QTest::newRow("wrapped headline")
            << test::hardWrapped(longTitle, 72) + u"\n\n"_s + wrapped << longTitle << wrapped;
        QTest::newRow("paragraph") << u"word "_s.repeated(60) << QString() << u"word "_s.repeated(60);
    }

    void splitsOffTheHeadline()
    {
        QFETCH(const QString, text);
        const Article article = articleFromText({}, text);
        QTEST(article.title, "title");
        QTEST(article.body, "body");
    }
};

QTEST_GUILESS_MAIN(ProseTest)
#include "prose_test.moc"
