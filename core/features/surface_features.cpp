#include "core/features/features.h"

#include <algorithm>
#include <cmath>

namespace copydesk {

Features surfaceFeatures(const Prose &prose, const Sentence &sentence)
{
    const QStringView text = prose.textOf(sentence);
    const auto words = prose.wordsOf(sentence);
    const auto count = [&](auto test) { return std::ranges::count_if(words, test); };
    const auto share = [&](auto test) { return shareOf(count(test), words.size()); };
    const auto marks = [&](QStringView set) {
        return std::log1p(
            std::ranges::count_if(text, [&](QChar character) { return set.contains(character); }));
    };
    const auto isShouted = [&](const Word &word) {
        return word.letters > 3 && word.capitalised && prose.clean.text[word.span.end - 1].isUpper();
    };
    const auto isAnaphor = [](const Word &word) { return word.is(WordList::Anaphor); };
    const QStringView ending = text.endsWith(u'"') ? text.chopped(1) : text;

    Features features = featureList(
        std::log(words.size()), words.size() < 6, words.size() > 40,
        share([](const Word &word) { return word.capitalised; }), std::log1p(count(isShouted)),
        share([](const Word &word) { return word.isNumber(); }),
        share([](const Word &word) { return word.is(WordList::Function); }),
        share([](const Word &word) { return word.syllables >= 3; }),
        share([](const Word &word) { return word.inQuotation; }), std::log1p(count([](const Word &word) {
            return !word.inQuotation && word.is(WordList::Function) && word.lowerCase.contains(u'\'');
        })),
        std::log1p(
            count([](const Word &word) { return word.capitalised && word.is(WordList::SentenceOpener); })),
        text.startsWith(u'"'), text.endsWith(u'"'), text.count(u'"') % 2,
        words.front().inQuotation && !text.startsWith(u'"'), words.back().inQuotation && !text.endsWith(u'"'),
        words.front().capitalised, words.front().is(WordList::Connective), isAnaphor(words.front()),
        std::ranges::any_of(words.first(std::min<std::size_t>(words.size(), 5)), isAnaphor),
        ending.endsWith(u'.'), marks(u"?"), marks(u"!"), marks(u","), marks(u":"), marks(u";"), marks(u"—"),
        marks(u"(["), marks(u"@#/"), marks(u"$%£€"), text.contains(u"..."));

    // Words inside a quotation are the speaker's, and say less about the writer.
    using enum WordList;
    for (const WordList list : {Speech, Evidence, Connective, FirstPerson, SecondPerson, Hedge, Intensifier,
                                Judgement, Informal, Time, Promotion})
        features.push_back(std::log1p(
            static_cast<float>(count([&](const Word &word) { return word.is(list) && !word.inQuotation; }))));
    for (const WordList list : {Positive, Negative})
        features.push_back(
            std::log1p(static_cast<float>(count([&](const Word &word) { return word.is(list); }))));
    return features;
}

} // namespace copydesk
