#include "core/text/prose.h"
#include "core/text/sentences.h"
#include "tests/properties/generators.h"
#include "tests/support/support.h"

#include <QTest>

using namespace copydesk;
using namespace copydesk::test;
using namespace Qt::StringLiterals;

namespace {

/// Text from the pieces that give a splitter most trouble.
QString awkwardText()
{
    static const QStringList pieces = u"Gov.|U.S.|The|said|Ruiz|vote|3.5|.|?|…|“|”|'|’| | | "
                                      u"|\n|\r\n|-|—|🔥|é|\u0301|\u00A0|**|# |[a](b)|(|)|中|"
                                      u"\u200B|https://x.example/a"_s.split(u'|');
    return anyTextFrom(pieces, 60);
}

/// Each is one sentence in news style.
QStringList anySentences()
{
    static const QStringList subjects =
        u"The mayor|Her well-known aide|Ms. Nguyễn|The U.S. Senate|They|The café’s owner 🔥"_s.split(u'|');
    static const QStringList deeds =
        u"met Gov. Ruiz|paid $1.2 billion|didn’t vote|saw J. K. Li—a judge—|left St. Louis"_s.split(u'|');
    static const QStringList ends =
        u"on Jan. 5|at 9 a.m. Monday|in the U.S|by 3.5 percent|again"_s.split(u'|');
    static const QStringList frames =
        u"%1.|“%1.”|“%1,” she said.|He said, “%1.”|“%1?” Ruiz asked the board.|(%1.)"_s.split(u'|');
    QStringList sentences;
    for (int count = anyBetween(1, 8); count > 0; --count)
        sentences += anyOf(frames).arg(QStringList{anyOf(subjects), anyOf(deeds), anyOf(ends)}.join(u' '));
    return sentences;
}

QString inAnyLayout(const QStringList &sentences)
{
    static const QStringList gaps{u" "_s, u"  "_s, u"\n\n"_s, u"\r\n\r\n"_s, u"\u00A0"_s, u"\n\n\t"_s};
    QString text;
    for (const QString &sentence : sentences)
        text += sentence + anyOf(gaps);
    return anyBetween(0, 1) == 0 ? text : hardWrapped(text, anyBetween(55, 80));
}

} // namespace

class SplitterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sentencesAreFoundWhereTheyStandInAnyLayout()
    {
        QVERIFY(rc::check([] {
            const QStringList sentences = anySentences();
            const QString text = inAnyLayout(sentences);
            RC_LOG() << text.toStdString();
            const Prose prose = analyse(text);
            RC_ASSERT(std::ssize(prose.passages) == sentences.size());
            for (qsizetype index = 0; const Sentence &passage : prose.passages)
                RC_ASSERT(prose.clean.inSource(passage.span).in(text).toString().simplified()
                          == sentences[index++]);
        }));
    }

    void typographyAndLayoutLeaveOneCleanText()
    {
        QVERIFY(rc::check([] {
            const QStringList sentences = anySentences();
            const QString clean = cleanText(sentences.join(u' ')).text;
            const QString retyped = inAnyLayout(sentences)
                                        .replace(u'“', anyOf(QStringList{u"\""_s, u"``"_s, u"«"_s}))
                                        .replace(u'”', anyOf(QStringList{u"\""_s, u"''"_s, u"»"_s}))
                                        .replace(u'’', u'\'')
                                        .replace(u'—', anyOf(QStringList{u"--"_s, u" – "_s, u" - "_s}))
                                        .replace(u"mayor"_s, u"**[mayor](https://x.example)**"_s);
            RC_ASSERT(cleanText(retyped).text == clean);
            RC_ASSERT(cleanText(retyped.normalized(QString::NormalizationForm_D)).text == clean);
            RC_ASSERT(cleanText(clean).text == clean);
        }));
    }

    void anyWhiteSpaceIsAsGoodAsAnother()
    {
        QVERIFY(rc::check([] {
            const QString text = awkwardText();
            const QString other = anyOf(QStringList{u"\n"_s, u"\r\n\r\n"_s, u"\u00A0"_s, u" \t "_s});
            RC_ASSERT(cleanText(QString(text).replace(u' ', other)).text == cleanText(text).text);
        }));
    }

    void everyLetterPointsAtItself()
    {
        QVERIFY(rc::check([] {
            const QString text = awkwardText().normalized(QString::NormalizationForm_C);
            const CleanText clean = cleanText(text);
            RC_ASSERT(std::ranges::is_sorted(clean.origins));
            for (int at = 0; at < clean.text.size(); ++at)
                RC_ASSERT(!clean.text[at].isLetterOrNumber() || text[clean.origins.at(at)] == clean.text[at]);
        }));
    }

    void everyWordIsInOneSentenceAndOnePassage()
    {
        QVERIFY(rc::check([] {
            const QString text = awkwardText();
            const Prose prose = analyse(text);
            for (const auto *list : {&prose.sentences, &prose.passages}) {
                int next = 0;
                for (const Sentence &sentence : *list) {
                    RC_ASSERT(sentence.words.start == next);
                    RC_ASSERT(prose.clean.inSource(sentence.span).end <= text.size());
                    next = sentence.words.end;
                }
                RC_ASSERT(next == std::ssize(prose.words));
            }
        }));
    }

    void sentencesCoverTheTextAndSplitNoFurther()
    {
        QVERIFY(rc::check([] {
            const QString clean = cleanText(awkwardText()).text;
            QString joined;
            for (const Span sentence : findSentences(clean)) {
                RC_ASSERT(findSentences(sentence.in(clean)).size() == 1U);
                joined += sentence.in(clean);
            }
            RC_ASSERT(joined.remove(u' ') == QString(clean).remove(u' '));
        }));
    }
};

QTEST_GUILESS_MAIN(SplitterTest)
#include "splitter_test.moc"
