#include "core/text/repetition.h"

#include <QHash>

#include <map>

namespace copydesk {

QSet<std::size_t> contentStems(std::span<const Word> words)
{
    QSet<std::size_t> stems;
    for (const Word &word : words) {
        if (word.isContent())
            stems.insert(word.stem);
    }
    return stems;
}

std::vector<Repetition> findRepetitions(const Prose &prose, const std::vector<Sentence> &sentences)
{
    constexpr std::size_t PhraseLength = 3;
    QHash<std::size_t, int> firstUse;
    firstUse.reserve(std::ssize(prose.words));
    std::vector<Repetition> repetitions(sentences.size());
    for (int index = 0; index < std::ssize(sentences); ++index) {
        const auto words = prose.wordsOf(sentences[index]);
        if (words.size() < PhraseLength)
            continue;
        const double phraseShare = 1 / static_cast<double>(words.size() - PhraseLength + 1);
        std::map<int, double> shareBySource;
        Repetition &repetition = repetitions[index];
        for (std::size_t at = 0; at + PhraseLength <= words.size(); ++at) {
            const std::size_t phrase = qHashMulti(0, words[at].stem, words[at + 1].stem, words[at + 2].stem);
            const int source = firstUse.value(phrase, index);
            if (source == index) {
                firstUse.insert(phrase, index);
                continue;
            }
            repetition.share += phraseShare;
            if (const double share = shareBySource[source] += phraseShare;
                share > repetition.shareFromSource) {
                repetition.shareFromSource = share;
                repetition.source = source;
            }
        }
    }
    return repetitions;
}

} // namespace copydesk
