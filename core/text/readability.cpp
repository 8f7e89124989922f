#include "core/text/readability.h"

#include <cmath>

namespace copydesk {

Readability readabilityOf(std::span<const Word> words, std::size_t sentenceCount)
{
    if (words.empty() || sentenceCount == 0)
        return {};

    double letters = 0;
    double syllables = 0;
    double longWords = 0;
    double polysyllables = 0;
    for (const Word &word : words) {
        letters += word.letters;
        syllables += word.syllables;
        longWords += word.letters > 6 ? 1 : 0;
        polysyllables += word.syllables >= 3 ? 1 : 0;
    }
    const auto count = static_cast<double>(words.size());
    const auto sentences = static_cast<double>(sentenceCount);
    const double sentenceLength = count / sentences;
    return {
        .fleschKincaid = 0.39 * sentenceLength + 11.8 * syllables / count - 15.59,
        .colemanLiau = 5.88 * letters / count - 29.6 / sentenceLength - 15.8,
        .ari = 4.71 * letters / count + 0.5 * sentenceLength - 21.43,
        .rix = longWords / sentences,
        .gunningFog = 0.4 * (sentenceLength + 100 * polysyllables / count),
        .smog = 1.043 * std::sqrt(30 * polysyllables / sentences) + 3.1291,
        .lix = sentenceLength + 100 * longWords / count,
    };
}

} // namespace copydesk
