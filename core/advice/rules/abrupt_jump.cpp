#include "core/advice/rules.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Remarks findAbruptJumps(const Evidence &evidence)
{
    constexpr float Likely = 0.85F;
    constexpr int FewestWords = 7;
    if (evidence.type == StoryType::List)
        return {};

    Remarks remarks;
    const Prose &body = evidence.body;
    for (std::size_t index = 1; index < body.sentences.size(); ++index) {
        const Sentence &before = body.sentences[index - 1];
        const Sentence &sentence = body.sentences[index];
        // A subheading announces a change of subject, and what a speaker said cannot be rearranged.
        const bool isRunningText = isFullSentence(body, before) && isFullSentence(body, sentence)
                                   && std::min(before.words.length(), sentence.words.length()) >= FewestWords;
        if (isRunningText && !body.isQuoted(sentence.span) && evidence.jumps[sentence.passage] > Likely)
            remarks.push_back(
                {sentence.span, u"This does not follow from the sentence before. Add a link, or move it."_s});
    }
    return remarks;
}

} // namespace copydesk
