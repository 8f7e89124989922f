#include "core/features/features.h"
#include "core/text/repetition.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace copydesk {

Features headlineFeatures(const Prose &headline)
{
    const auto uses = [&](std::initializer_list<QStringView> wanted) {
        return std::ranges::any_of(
            headline.words, [&](const Word &word) { return std::ranges::count(wanted, word.lowerCase) > 0; });
    };
    // Title Case is house style, so capitals are taken away before anything is counted. Shouting stays.
    Prose plain = headline;
    for (Word &word : plain.words)
        word.capitalised = word.capitalised && plain.clean.text[word.span.end - 1].isUpper();

    Features features = surfaceFeatures(plain, plain.passages.front());
    std::ranges::copy(featureList(headline.words.front().isNumber(),
                                  uses({u"this", u"these", u"here", u"here's"}),
                                  uses({u"what", u"why", u"how", u"which", u"what's"}),
                                  uses({u"he", u"she", u"they", u"it", u"his", u"her"}),
                                  std::log1p(contentStems(headline.words).size())),
                      std::back_inserter(features));
    return features;
}

Features deliveryFeatures(const Prose &headline, const Prose &body)
{
    constexpr int Lead = 50; // Words.
    constexpr int Opening = 150;
    struct Use {
        int first;
        int count;
    };
    QHash<std::size_t, Use> uses;
    QSet<std::size_t> phrases;
    for (int at = static_cast<int>(body.words.size()) - 1; at >= 0; --at) {
        Use &use = uses[body.words[at].stem];
        use = {at, use.count + 1};
        if (at > 0)
            phrases.insert(qHashMulti(0, body.words[at - 1].stem, body.words[at].stem));
    }

    const auto stems = contentStems(headline.words);
    int found = 0;
    int inLead = 0;
    int inOpening = 0;
    int recurring = 0;
    int mentions = 0;
    for (const std::size_t stem : stems) {
        const Use use = uses.value(stem, {Opening, 0});
        found += use.count > 0 ? 1 : 0;
        inLead += use.first < Lead ? 1 : 0;
        inOpening += use.first < Opening ? 1 : 0;
        recurring += use.count > 2 ? 1 : 0;
        mentions += use.count;
    }
    int phrasesFound = 0;
    for (std::size_t at = 1; at < headline.words.size(); ++at)
        phrasesFound +=
            phrases.contains(qHashMulti(0, headline.words[at - 1].stem, headline.words[at].stem)) ? 1 : 0;

    const auto size = stems.size();
    return featureList(shareOf(found, size), shareOf(inLead, size), shareOf(inOpening, size),
                       shareOf(recurring, size), std::log1p(found), std::log1p(inLead),
                       std::log1p(size - found), std::sqrt(shareOf(mentions, body.words.size())),
                       shareOf(phrasesFound, headline.words.size() - 1));
}

} // namespace copydesk
