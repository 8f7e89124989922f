#include "core/features/features.h"
#include "core/text/names.h"
#include "core/text/readability.h"
#include "core/text/repetition.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace copydesk {
namespace {

/// Counts leave out what is said twice, so that repeating a paragraph earns nothing.
Features extent(const Prose &body, const std::vector<Repetition> &repetitions)
{
    double freshWords = 0;
    double quotedWords = 0;
    double attributions = 0;
    double evidence = 0;
    double figures = 0;
    double repeatedPassages = 0;
    for (std::size_t index = 0; index < body.passages.size(); ++index) {
        const double fresh = 1 - repetitions[index].shareFromSource;
        repeatedPassages += fresh < 0.3 && body.passages[index].words.length() > 5 ? 1 : 0;
        for (const Word &word : body.wordsOf(body.passages[index])) {
            freshWords += fresh;
            quotedWords += word.inQuotation ? fresh : 0;
            attributions += word.is(WordList::Speech) && !word.inQuotation ? fresh : 0;
            evidence += word.is(WordList::Evidence) ? fresh : 0;
            figures += word.isNumber() ? fresh : 0;
        }
    }
    const double length = std::log1p(freshWords);
    return featureList(length, std::min(length, std::log(200)), std::max(length, std::log(600)), std::log1p(quotedWords),
                       std::log1p(attributions), std::log1p(evidence), std::log1p(figures), std::log1p(repeatedPassages),
                       std::sqrt(std::max(0.0, 1 - shareOf(freshWords, body.words.size()))));
}

Features people(const Prose &body)
{
    QSet<std::size_t> names;
    QSet<std::size_t> fullNames;
    QSet<std::size_t> speakers;
    for (const auto &passage : findNames(body)) {
        for (const Name &name : passage) {
            names.insert(name.key);
            if (name.words.length() > 1)
                fullNames.insert(name.key);
            if (name.speaks)
                speakers.insert(name.key);
        }
    }
    return featureList(std::log1p(names.size()), std::log1p(fullNames.size()), std::log1p(speakers.size()),
                       std::log1p((speakers & fullNames).size()));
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
    return featureList(std::log1p(uses.size()), shareOf(uses.size(), std::pow(contentWords, 0.8)), shareOf(usedOnce, uses.size()),
                       std::sqrt(shareOf(pairs, contentWords * contentWords)), shareOf(mostUses, contentWords),
                       shareOf(openings.size(), std::pow(body.passages.size(), 0.8)), std::log(meanLength),
                       std::sqrt(std::max(0.0, lengthVariance)) / meanLength);
}

} // namespace

Features bodyFeatures(const Prose &body)
{
    Features features = extent(body, findRepetitions(body, body.passages));
    std::ranges::copy(people(body), std::back_inserter(features));
    std::ranges::copy(variety(body), std::back_inserter(features));
    for (const double index : readabilityOf(body.words, body.passages.size()).all())
        features.push_back(static_cast<float>(index));
    return features;
}

} // namespace copydesk
