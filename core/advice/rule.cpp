#include "core/advice/rule.h"

using namespace Qt::StringLiterals;

namespace copydesk {

bool Evidence::isList() const
{
    static const QRegularExpression counted(uR"(\A(?:The |Top )?\d{1,2} (?:\S+ ){0,2}\w{3,}s\b)"_s);
    return type == StoryType::List || counted.match(headline.clean.text).hasMatch();
}

QRegularExpression phrasePattern(const QString &alternatives)
{
    return QRegularExpression(uR"((?<![\w-])(?:%1)(?![\w-]))"_s.arg(alternatives),
                              QRegularExpression::CaseInsensitiveOption);
}

bool isOwnWording(const Prose &prose, Span span)
{
    constexpr int PostLength = 300;
    static const QRegularExpression post(uR"(pic\.twitter|\(@\w+\)|(?<!\w)#\p{L})"_s);
    const auto &starts = prose.clean.paragraphStarts;
    const auto next = std::ranges::upper_bound(starts, span.start);
    const int start = next == starts.begin() ? 0 : *std::prev(next);
    const int end = next == starts.end() ? static_cast<int>(prose.clean.text.size()) : *next;
    const QStringView text(prose.clean.text);
    // A post's signature is often the next paragraph.
    const bool isPost = end - start <= PostLength && post.match(text.mid(start, end - start + 50)).hasMatch();
    return !prose.isQuoted(span) && !isPost && !text.first(start).endsWith(u": ");
}

std::vector<Span> ownPhrases(const Prose &prose, const QRegularExpression &pattern)
{
    std::vector<Span> spans;
    for (const auto &match : pattern.globalMatch(prose.clean.text)) {
        const Span span{static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())};
        if (isOwnWording(prose, span))
            spans.push_back(span);
    }
    return spans;
}

std::size_t sentenceAt(const Prose &prose, int position)
{
    const auto found = std::ranges::upper_bound(prose.sentences, position, {},
                                                [](const Sentence &sentence) { return sentence.span.end; });
    return std::min<std::size_t>(found - prose.sentences.begin(), prose.sentences.size() - 1);
}

bool attributes(const Prose &prose, const Sentence &sentence)
{
    return std::ranges::any_of(prose.wordsOf(sentence), [](const Word &word) {
        return word.is(WordList::Speech) && !word.inQuotation;
    });
}

bool isFullSentence(const Prose &prose, const Sentence &sentence)
{
    QStringView text = prose.textOf(sentence);
    while (text.endsWith(u'"'))
        text.chop(1);
    return text.endsWith(u'.') || text.endsWith(u'?') || text.endsWith(u'!');
}

bool isPartOfName(const Prose &prose, int word)
{
    if (!prose.words[word].capitalised)
        return false;
    const Span sentence = prose.sentences[sentenceAt(prose, prose.words[word].span.start)].words;
    return word > sentence.start
           || (word + 1 < sentence.end && prose.words[word + 1].capitalised
               && prose.words[word + 1].span.start == prose.words[word].span.end + 1);
}

QString excerpt(const Prose &prose, Span span)
{
    constexpr int Longest = 48;
    QString text = span.in(prose.clean.text).toString().remove(u'"');
    if (text.size() > Longest)
        text = text.left(text.lastIndexOf(u' ', Longest)).left(Longest) + u'…';
    return u'“' + text + u'”';
}

} // namespace copydesk
