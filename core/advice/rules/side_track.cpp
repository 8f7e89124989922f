#include "core/advice/rules.h"
#include "core/text/repetition.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// The network alone is too often wrong about real copy, so the words must agree with it.
bool sharesFewWords(const Evidence &evidence, Span run, const QHash<std::size_t, int> &uses)
{
    const auto words = std::span(evidence.body.words).subspan(run.start, run.length());
    const auto stems = contentStems(words);
    const auto shared = std::ranges::count_if(
        stems, [&](std::size_t stem) { return uses[stem] > std::ranges::count(words, stem, &Word::stem); });
    return shared * 6 <= stems.size() && !stems.intersects(contentStems(evidence.headline.words));
}

} // namespace

Remarks findSideTracks(const Evidence &evidence)
{
    constexpr float Likely = 0.6F;
    constexpr int FewestWords = 15;
    constexpr int MostWords = 1500;
    // The items of a list are meant to stand apart.
    if (evidence.isList())
        return {};

    QHash<std::size_t, int> uses;
    for (const Word &word : evidence.body.words)
        ++uses[word.stem];

    Remarks remarks;
    const auto &sentences = evidence.body.sentences;
    const auto strays = [&](const Sentence &sentence) { return evidence.strays[sentence.passage] > Likely; };
    for (auto first = std::ranges::find_if(sentences, strays); first != sentences.end();) {
        const auto end = std::find_if_not(first, sentences.end(), strays);
        const Sentence &last = *std::prev(end);
        const Span run{first->words.start, last.words.end};
        const bool isAside =
            run.length() >= FewestWords && run.length() <= MostWords && first != sentences.begin();
        if (isAside && isOwnWording(evidence.body, {first->span.start, first->span.start + 1})
            && sharesFewWords(evidence, run, uses))
            remarks.push_back({{first->span.start, last.span.end},
                               u"This leaves the story's subject. Cut it, or say why it matters here."_s});
        first = std::find_if(end, sentences.end(), strays);
    }
    return remarks;
}

} // namespace copydesk
