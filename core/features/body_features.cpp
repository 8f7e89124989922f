#include "core/features/features.h"
#include "core/text/readability.h"
#include "core/text/repetition.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace copydesk {
namespace {

Features repetition(const Prose &body)
{
    const auto repetitions = findRepetitions(body, body.passages);
    double repeatedWords = 0;
    double repeatedPassages = 0;
    for (std::size_t index = 0; index < body.passages.size(); ++index) {
        const int words = body.passages[index].words.length();
        repeatedWords += words * repetitions[index].shareFromSource;
        repeatedPassages += repetitions[index].shareFromSource > 0.7 && words > 5 ? 1 : 0;
    }
    return featureList(std::log1p(repeatedPassages), std::sqrt(shareOf(repeatedWords, body.words.size())));
}

Features variety(const Prose &body)
{
    QHash<std::size_t, int> uses;
    double contentWords = 0;
    for (const Word &word : body.words) {
        if (word.isContent()) {
            ++uses[word.stem];
            ++contentWords;
        }
    }
    double usedOnce = 0;
    double pairs = 0;
    int mostUses = 0;
    for (const int count : std::as_const(uses)) {
        usedOnce += count == 1 ? 1 : 0;
        pairs += count * (count - 1.0);
        mostUses = std::max(mostUses, count);
    }

    QSet<std::size_t> openings;
    double squaredLengths = 0;
    for (const Sentence &passage : body.passages) {
        openings.insert(body.words[passage.words.start].stem);
        squaredLengths += std::pow(passage.words.length(), 2);
    }
    const double meanLength = shareOf(body.words.size(), body.passages.size());
    const double lengthVariance = shareOf(squaredLengths, body.passages.size()) - meanLength * meanLength;
    return featureList(shareOf(uses.size(), std::pow(contentWords, 0.8)), shareOf(usedOnce, uses.size()),
                       std::sqrt(shareOf(pairs, contentWords * contentWords)),
                       shareOf(mostUses, contentWords),
                       shareOf(openings.size(), std::pow(body.passages.size(), 0.8)), std::log(meanLength),
                       std::sqrt(std::max(0.0, lengthVariance)) / meanLength);
}

} // namespace

Features bodyFeatures(const Prose &body)
{
    Features features = repetition(body);
    std::ranges::copy(variety(body), std::back_inserter(features));
    for (const double index : readabilityOf(body.words, body.passages.size()).all())
        features.push_back(static_cast<float>(index));
    return features;
}

} // namespace copydesk
