#include "core/features/features.h"
#include "core/text/names.h"
#include "core/text/repetition.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace copydesk {
namespace {

using Stems = QSet<std::size_t>;

/// The passages in which each stem or name occurs.
class Occurrences
{
public:
    void add(std::size_t key, int passage)
    {
        auto &passages = m_passages[key];
        if (passages.empty() || passages.back() != passage)
            passages.push_back(passage);
    }

    qsizetype size() const { return m_passages.size(); }

    const std::vector<int> &of(std::size_t key) const
    {
        static const std::vector<int> none;
        const auto found = m_passages.constFind(key);
        return found == m_passages.cend() ? none : *found;
    }

private:
    QHash<std::size_t, std::vector<int>> m_passages;
};

/// Shared stems count for more the rarer they are in the article.
double tieBetween(const Stems &one, const Stems &other, const Occurrences &stems)
{
    double tie = 0;
    for (const std::size_t stem : one) {
        if (other.contains(stem))
            tie += 1 / std::sqrt(stems.of(stem).size() - 1);
    }
    return std::log1p(tie);
}

Features wordTies(const std::vector<Stems> &passages, int index, const Occurrences &stems)
{
    constexpr int Nearby = 3;
    const Stems &own = passages[index];
    int introduced = 0;
    int unique = 0;
    int takenUpLater = 0;
    int usedNearby = 0;
    int usedOnlyFarOff = 0;
    int fromOpening = 0;
    double spread = 0;
    for (const std::size_t stem : own) {
        const auto &uses = stems.of(stem);
        const auto nearbyUses =
            std::ranges::upper_bound(uses, index + Nearby) - std::ranges::lower_bound(uses, index - Nearby);
        introduced += uses.front() == index ? 1 : 0;
        unique += uses.size() == 1 ? 1 : 0;
        takenUpLater += uses.back() > index ? 1 : 0;
        usedNearby += nearbyUses > 1 ? 1 : 0;
        fromOpening += uses.front() <= Nearby && uses.size() > 1 ? 1 : 0;
        spread += shareOf(uses.back() - uses.front(), passages.size());
        usedOnlyFarOff += nearbyUses == 1 && uses.size() > 1 ? 1 : 0;
    }
    Features features = featureList(shareOf(introduced, own.size()), shareOf(unique, own.size()),
                                    shareOf(takenUpLater, own.size()), shareOf(usedNearby, own.size()),
                                    shareOf(usedOnlyFarOff, own.size()), std::log1p(fromOpening),
                                    shareOf(spread, own.size()));
    for (const int other : {index - 1, index - 2, index - 3, index + 1, 0}) {
        const bool exists = other >= 0 && other != index && other < std::ssize(passages);
        features.push_back(exists ? static_cast<float>(tieBetween(own, passages[other], stems)) : 0);
    }
    return features;
}

/// For the gap before each passage, how much vocabulary the two sides share. It drops where one story
/// ends and another begins.
std::vector<double> sharedAcrossGaps(const std::vector<Stems> &passages, const Occurrences &stems)
{
    std::vector<double> shares;
    int seen = 0;
    int spanning = 0;
    for (int index = 0; index < std::ssize(passages); ++index) {
        const auto toCome = stems.size() - seen + spanning;
        shares.push_back(
            index == 0 ? 0.3
                       : (spanning + 0.3)
                             / (std::sqrt(static_cast<double>(seen) * static_cast<double>(toCome)) + 1));
        for (const std::size_t stem : passages[index]) {
            const auto &uses = stems.of(stem);
            seen += uses.front() == index ? 1 : 0;
            spanning += (uses.front() == index ? 1 : 0) - (uses.back() == index ? 1 : 0);
        }
    }
    return shares;
}

/// News copy gives a name in full once, and in short afterwards.
Features nameTies(const std::vector<Name> &own, int index, const Occurrences &names,
                  const Occurrences &fullNames)
{
    int introduced = 0;
    int shortBeforeFull = 0;
    int fullAfterShort = 0;
    int shortAfterFull = 0;
    int carriedOn = 0;
    int speakers = 0;
    for (const Name &name : own) {
        const auto &uses = names.of(name.key);
        const auto &inFull = fullNames.of(name.key);
        const bool isFull = name.words.length() > 1;
        introduced += uses.front() == index ? 1 : 0;
        shortBeforeFull += !isFull && !inFull.empty() && inFull.front() > index ? 1 : 0;
        fullAfterShort += isFull && inFull.front() == index && uses.front() < index ? 1 : 0;
        shortAfterFull += !isFull && !inFull.empty() && inFull.front() < index ? 1 : 0;
        carriedOn += std::ranges::binary_search(uses, index - 1) ? 1 : 0;
        speakers += name.speaks ? 1 : 0;
    }
    return featureList(std::log1p(own.size()), std::log1p(introduced), shortBeforeFull > 0,
                       fullAfterShort > 0, shortAfterFull > 0, std::log1p(carriedOn), speakers > 0);
}

} // namespace

models::Rows<float> cohesionFeatures(const Prose &body)
{
    const int count = static_cast<int>(body.passages.size());
    const auto names = findNames(body);
    const auto repetitions = findRepetitions(body, body.passages);
    std::vector<Stems> stems;
    Occurrences stemUses;
    Occurrences nameUses;
    Occurrences fullNameUses;
    for (int index = 0; index < count; ++index) {
        for (const std::size_t stem :
             std::as_const(stems.emplace_back(contentStems(body.wordsOf(body.passages[index])))))
            stemUses.add(stem, index);
        for (const Name &name : names[index]) {
            nameUses.add(name.key, index);
            if (name.words.length() > 1)
                fullNameUses.add(name.key, index);
        }
    }

    const std::vector<double> shared = sharedAcrossGaps(stems, stemUses);
    models::Rows<float> rows;
    for (int index = 0; index < count; ++index) {
        Features row =
            featureList(index == 0, index == 1, index == count - 1, shareOf(index, count), std::log1p(index),
                        repetitions[index].share, repetitions[index].shareFromSource, std::log(shared[index]),
                        std::log(shared[std::min(index + 1, count - 1)] / shared[index]));
        std::ranges::copy(wordTies(stems, index, stemUses), std::back_inserter(row));
        std::ranges::copy(nameTies(names[index], index, nameUses, fullNameUses), std::back_inserter(row));
        rows.append(row);
    }
    return rows;
}

} // namespace copydesk
