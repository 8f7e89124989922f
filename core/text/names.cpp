#include "core/text/names.h"

#include <QSet>

namespace copydesk {
namespace {

bool couldBeName(const Word &word)
{
    return word.capitalised && !word.is(WordList::Function) && !word.is(WordList::Time)
           && !word.is(WordList::Speech);
}

bool onlySpaceBetween(const Prose &prose, int before)
{
    const int gap = prose.words[before + 1].span.start - prose.words[before].span.end;
    return gap == 1 || (gap == 2 && prose.clean.text[prose.words[before].span.end] == u'.');
}

bool speaks(const Prose &prose, const Sentence &passage, Span name)
{
    constexpr int ReachBefore = 3; // "said council leader Ana Ruiz"
    constexpr int ReachAfter = 2;  // "Ruiz later said"
    for (int at = std::max(passage.words.start, name.start - ReachBefore);
         at < std::min(passage.words.end, name.end + ReachAfter); ++at) {
        if (prose.words[at].is(WordList::Speech) && !prose.words[at].inQuotation)
            return true;
    }
    return false;
}

} // namespace

std::vector<std::vector<Name>> findNames(const Prose &prose)
{
    QSet<std::size_t> capitalisedWithin;
    for (const Sentence &passage : prose.passages) {
        for (const Word &word : prose.wordsOf(passage).subspan(1)) {
            if (word.capitalised)
                capitalisedWithin.insert(word.stem);
        }
    }

    std::vector<std::vector<Name>> names;
    for (const Sentence &passage : prose.passages) {
        auto &found = names.emplace_back();
        for (int at = passage.words.start; at < passage.words.end; ++at) {
            if (!couldBeName(prose.words[at]))
                continue;
            const int start = at;
            while (at + 1 < passage.words.end && couldBeName(prose.words[at + 1])
                   && onlySpaceBetween(prose, at))
                ++at;
            const Name name{{start, at + 1}, prose.words[at].stem, speaks(prose, passage, {start, at + 1})};
            if (at > passage.words.start || name.speaks || capitalisedWithin.contains(name.key))
                found.push_back(name);
        }
    }
    return names;
}

} // namespace copydesk
