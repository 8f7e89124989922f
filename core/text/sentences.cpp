#include "core/text/sentences.h"

#include "core/text/word_lists.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

bool isTerminator(QChar character)
{
    return character == u'.' || character == u'?' || character == u'!';
}

bool isCloser(QChar character)
{
    return character == u'"' || character == u')' || character == u']';
}

QStringView lastWord(QStringView text)
{
    constexpr int LongerThanAnyAbbreviation = 16;
    const auto limit = std::max<qsizetype>(0, text.size() - LongerThanAnyAbbreviation);
    auto start = text.size();
    while (start > limit
           && (text[start - 1].isLetterOrNumber() || text[start - 1] == u'.' || text[start - 1] == u'\''))
        --start;
    return text.sliced(start);
}

QStringView firstWord(QStringView text)
{
    const auto *const start = std::ranges::find_if(text, [](QChar c) { return c != u'"' && c != u'('; });
    return {start, std::find_if(start, text.end(), [](QChar c) { return !c.isLetterOrNumber(); })};
}

/// "A", "U.S", "a.m" and "Ph.D", but not "example.com" or "3.5".
bool isInitials(QStringView word)
{
    if (word.size() == 1)
        return word[0].isUpper();
    return word.size() >= 3 && word.back().isLetter() && word[word.size() - 2] == u'.';
}

bool isClearOpening(QStringView after)
{
    const QStringView word = firstWord(after);
    if (word.isEmpty() || !word[0].isUpper())
        return false;
    const bool isAnotherInitial = word.size() == 1 && after.sliced(1).startsWith(u'.');
    return after.startsWith(u'"')
           || (!isAnotherInitial && classesOf(word.toString().toLower()).has(WordList::SentenceOpener));
}

/// As after the quotation in: "Who paid?" Ruiz asked the board.
bool namesTheSpeaker(QStringView after)
{
    static const QRegularExpression speaker(
        uR"(\A(?:\p{Lu}[\w.'-]*+ ){1,5})"
        uR"((?:(?:asked|asks|shouted|yelled|exclaimed|screamed|wondered|demanded|replied)\b(?! (?:for|whether|if|that)\b))"
        uR"(|(?:said|says|wrote|writes|added|adds|tweeted|joked|continued|responded|captioned))"
        uR"((?:[.,:;]| (?:in|on|at|of|to|with|during|after|before|as|while|when|about|\w+day|\w+ly)\b))"
        uR"(|(?:told|tells) ))"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    return speaker.match(after.left(120)).hasMatch();
}

bool periodEndsSentence(QStringView sentence, QStringView after)
{
    const QStringView word = lastWord(sentence);
    const bool isListNumber =
        word.size() == sentence.size() && word.size() <= 2 && !word.isEmpty() && word[0].isDigit();
    if (isListNumber)
        return false;
    const QString lowerCase = word.toString().toLower();
    const WordClasses classes = classesOf(lowerCase);
    const bool capitalised = !word.isEmpty() && word[0].isUpper();
    if (classes.has(WordList::Title)
        && (capitalised || lowerCase == u"v" || lowerCase == u"vs" || lowerCase.contains(u'.')))
        return false;
    if (lowerCase == u"no" || lowerCase == u"nos")
        return !after.front().isDigit();
    if (isInitials(word) || (classes.has(WordList::Abbreviation) && (capitalised || lowerCase == u"etc")))
        return isClearOpening(after);
    return true;
}

/// `sentence` runs up to the `marks`, and `after` is all that follows them.
bool endsSentence(QStringView sentence, QStringView marks, QStringView after)
{
    if (sentence.isEmpty())
        return false;
    if (!after.startsWith(u' ')) {
        // Copying from a page can lose the space between two paragraphs.
        return sentence.back().isLower() && lastWord(sentence).size() > 3 && isClearOpening(after)
               && after[0] != u'"';
    }
    after = after.sliced(1);
    const QStringView next = firstWord(after);
    const bool isBrandName = next.size() > 1 && next[1].isUpper(); // iPhone, eBay
    if ((!next.isEmpty() && next[0].isLower() && !isBrandName) || after.startsWith(u'—')
        || after.startsWith(u'.'))
        return false;
    if (marks == u".")
        return periodEndsSentence(sentence, after);
    if (marks == u"...")
        return isClearOpening(after);
    return marks.startsWith(u'.') || !marks.endsWith(u'"') || !namesTheSpeaker(after);
}

} // namespace

std::vector<Span> findSentences(QStringView text)
{
    std::vector<Span> sentences;
    const int size = static_cast<int>(text.size());
    int start = 0;
    for (int at = 0; at < size; ++at) {
        if (!isTerminator(text[at]))
            continue;
        int end = at + 1;
        while (end < size && (isTerminator(text[end]) || isCloser(text[end])))
            ++end;
        if (end + 1 < size
            && endsSentence(Span{start, at}.in(text), Span{at, end}.in(text), text.sliced(end))) {
            sentences.push_back({start, end});
            start = text[end] == u' ' ? end + 1 : end;
        }
        at = end - 1;
    }
    if (start < size)
        sentences.push_back({start, size});
    return sentences;
}

} // namespace copydesk
