#include "core/advice/rules.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace copydesk {

Remarks findThinStory(const Evidence &evidence)
{
    constexpr double Thin = 2.5;
    if (evidence.scores[Measure::Completeness] >= Thin || evidence.isList())
        return {};
    // The last words are often a credit or a tag, and not the story's own ending.
    const Prose &body = evidence.body;
    const auto lastFirst = std::views::reverse(body.sentences);
    const auto ending = std::ranges::find_if(lastFirst, [&](const Sentence &sentence) {
        return sentence.words.length() >= 8 && isFullSentence(body, sentence)
               && isOwnWording(body, sentence.span);
    });
    if (ending == lastFirst.end())
        return {};
    return {
        {ending->span,
         u"The story ends with little context. What led to this, what follows, and who sees it differently?"_s}};
}

} // namespace copydesk
