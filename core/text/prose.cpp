#include "core/text/prose.h"

#include "core/text/quotations.h"
#include "core/text/sentences.h"
#include "core/text/syllables.h"
#include "core/text/words.h"

#include <QHash>

#include <algorithm>

namespace copydesk {
namespace {

std::size_t stemOf(QStringView word)
{
    constexpr int ShortestStem = 3;
    constexpr int LongestStem = 6;
    for (const QStringView ending : {u"'s", u"ing", u"ed", u"s", u"e"}) {
        if (word.size() - ending.size() >= ShortestStem && word.endsWith(ending))
            word.chop(ending.size());
    }
    return std::hash<std::u16string_view>{}(
        {word.utf16(), static_cast<std::size_t>(word.left(LongestStem).size())});
}

Word wordAt(const Prose &prose, Span span)
{
    const QStringView text = span.in(prose.clean.text);
    const QString lowerCase = text.toString().toLower();
    return {.span = span,
            .lowerCase = lowerCase,
            .classes = classesOf(lowerCase),
            .stem = stemOf(lowerCase),
            .letters =
                static_cast<int>(std::ranges::count_if(text, [](QChar c) { return c.isLetterOrNumber(); })),
            .syllables = countSyllables(lowerCase),
            .capitalised = text.front().isUpper(),
            .inQuotation = prose.isQuoted(span)};
}

Prose withWords(const QString &source)
{
    Prose prose;
    prose.clean = cleanText(source);
    prose.quotations = findQuotations(prose.clean.text);
    for (const Span span : findWords(prose.clean.text))
        prose.words.push_back(wordAt(prose, span));
    return prose;
}

/// Adds the sentence at `span` to a list, unless it has no words.
void append(std::vector<Sentence> &list, const Prose &prose, Span span)
{
    const auto wordFrom = [&](int position) {
        const auto word =
            std::ranges::lower_bound(prose.words, position, {}, [](const Word &w) { return w.span.start; });
        return static_cast<int>(word - prose.words.begin());
    };
    const Span words{wordFrom(span.start), wordFrom(span.end)};
    if (words.length() == 0)
        return;
    const auto &starts = prose.clean.paragraphStarts;
    const auto paragraph = static_cast<int>(std::ranges::upper_bound(starts, span.start) - starts.begin());
    list.push_back({span, words, paragraph, static_cast<int>(prose.passages.size())});
}

void addPassage(Prose &prose, Span passage)
{
    const auto &starts = prose.clean.paragraphStarts;
    int start = passage.start;
    for (auto next = std::ranges::upper_bound(starts, start); next != starts.end() && *next < passage.end;
         ++next) {
        append(prose.sentences, prose, {start, prose.clean.text[*next - 1] == u' ' ? *next - 1 : *next});
        start = *next;
    }
    append(prose.sentences, prose, {start, passage.end});
    append(prose.passages, prose, passage);
}

} // namespace

bool Prose::isQuoted(Span span) const
{
    const auto quotation = std::ranges::upper_bound(quotations, span.start, {}, &Span::end);
    return quotation != quotations.end() && quotation->overlaps(span);
}

Prose analyse(const QString &source)
{
    Prose prose = withWords(source);
    for (const Span passage : findSentences(prose.clean.text))
        addPassage(prose, passage);
    return prose;
}

Prose analyseHeadline(const QString &source)
{
    Prose prose = withWords(source);
    prose.clean.paragraphStarts.clear();
    addPassage(prose, {0, static_cast<int>(prose.clean.text.size())});
    return prose;
}

} // namespace copydesk
