#include "core/advice/rules.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Remarks findSideTracks(const Evidence &evidence)
{
    constexpr float Likely = 0.9F;
    constexpr int FewestWords = 15;
    // The items of a list are meant to stand apart.
    if (evidence.type == StoryType::List)
        return {};

    Remarks remarks;
    const auto &sentences = evidence.body.sentences;
    const auto strays = [&](const Sentence &sentence) { return evidence.strays[sentence.passage] > Likely; };
    for (auto first = std::ranges::find_if(sentences, strays); first != sentences.end();) {
        const auto end = std::find_if_not(first, sentences.end(), strays);
        const Sentence &last = *std::prev(end);
        if (first != sentences.begin() && last.words.end - first->words.start >= FewestWords)
            remarks.push_back({{first->span.start, last.span.end},
                               u"This leaves the story's subject. Cut it, or say why it matters here."_s});
        first = std::find_if(end, sentences.end(), strays);
    }
    return remarks;
}

} // namespace copydesk
