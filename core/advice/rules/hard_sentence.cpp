#include "core/advice/rules.h"
#include "core/text/readability.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Remarks findHardSentences(const Evidence &evidence)
{
    constexpr int Long = 38;
    constexpr int TooLong = 48;
    constexpr double HardGrade = 22;
    Remarks remarks;
    const Prose &body = evidence.body;
    for (const Sentence &sentence : body.sentences) {
        const int words = sentence.words.length();
        if (words < Long || !isOwnWording(body, sentence.span) || !isFullSentence(body, sentence))
            continue;
        // A roll of names is long without being hard.
        const auto capitals = std::ranges::count_if(body.wordsOf(sentence), &Word::capitalised);
        if (capitals * 5 < words * 2L
            && (words >= TooLong || readabilityOf(body.wordsOf(sentence), 1).fleschKincaid >= HardGrade))
            remarks.push_back(
                {sentence.span, u"At %1 words, this is hard to follow. Split it."_s.arg(words)});
    }
    return remarks;
}

} // namespace copydesk
