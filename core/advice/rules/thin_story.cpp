#include "core/advice/rules.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Remarks findThinStory(const Evidence &evidence)
{
    constexpr double Thin = 2.5;
    if (evidence.scores[Measure::Completeness] >= Thin)
        return {};
    // The last words are often a credit or a tag, and not the story's own ending.
    const Prose &body = evidence.body;
    const auto ending =
        std::find_if(body.sentences.rbegin(), body.sentences.rend(), [&](const Sentence &sentence) {
            return sentence.words.length() >= 8 && isFullSentence(body, sentence)
                   && isOwnWording(body, sentence.span);
        });
    if (ending == body.sentences.rend())
        return {};
    return {
        {ending->span,
         u"The story ends with little context. What led to this, what follows, and who sees it differently?"_s}};
}

} // namespace copydesk
