#include "core/features/features.h"
#include "core/text/names.h"
#include "core/text/repetition.h"

#include <algorithm>

namespace copydesk {
namespace {

class FirstSightings
{
public:
    bool isNew(std::size_t key)
    {
        const qsizetype before = m_seen.size();
        m_seen.insert(key);
        return m_seen.size() > before;
    }

private:
    QSet<std::size_t> m_seen;
};

} // namespace

models::Rows<float> substanceCounts(const Prose &body)
{
    const auto repetitions = findRepetitions(body, body.passages);
    const auto names = findNames(body);
    FirstSightings stems;
    FirstSightings anyNames;
    FirstSightings fullNames;
    FirstSightings speakers;

    models::Rows<float> rows;
    for (std::size_t index = 0; index < body.passages.size(); ++index) {
        const auto words = body.wordsOf(body.passages[index]);
        const double fresh = std::max(0.0, 1 - repetitions[index].shareFromSource);
        const auto count = [&](auto test) {
            return fresh * static_cast<double>(std::ranges::count_if(words, test));
        };
        const auto countNames = [&](auto test) { return std::ranges::count_if(names[index], test); };
        rows.append(featureList(
            fresh * static_cast<double>(words.size()), count(&Word::inQuotation), count(&Word::isNumber),
            count([](const Word &word) { return word.is(WordList::Speech) && !word.inQuotation; }),
            count([](const Word &word) { return word.is(WordList::Evidence); }),
            count([&](const Word &word) { return word.isContent() && stems.isNew(word.stem); }),
            countNames([&](const Name &name) { return anyNames.isNew(name.key); }),
            countNames(
                [&](const Name &name) { return name.words.length() > 1 && fullNames.isNew(name.key); }),
            countNames([&](const Name &name) { return name.speaks && speakers.isNew(name.key); })));
    }
    return rows;
}

} // namespace copydesk
