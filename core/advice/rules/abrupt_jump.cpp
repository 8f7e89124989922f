#include "core/advice/rules.h"
#include "core/text/repetition.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// The network alone is too often wrong about real copy, so the words must show no link either.
bool isUnlinked(const Prose &body, std::size_t index)
{
    const auto words = body.wordsOf(body.sentences[index]);
    const int from = body.sentences[index - std::min<std::size_t>(index, 3)].words.start;
    const auto before = std::span(body.words).subspan(from, body.sentences[index].words.start - from);
    const auto pointsBack = [](const Word &word) {
        return word.is(WordList::Connective) || word.is(WordList::Anaphor);
    };
    return std::ranges::none_of(words.first(4), pointsBack)
           && !contentStems(words).intersects(contentStems(before));
}

} // namespace

Remarks findAbruptJumps(const Evidence &evidence)
{
    constexpr float Likely = 0.9F;
    constexpr int FewestWords = 7;
    if (evidence.isList())
        return {};

    Remarks remarks;
    const Prose &body = evidence.body;
    for (std::size_t index = 1; index < body.sentences.size(); ++index) {
        const Sentence &before = body.sentences[index - 1];
        const Sentence &sentence = body.sentences[index];
        // A subheading announces a change of subject, and what a speaker said cannot be rearranged.
        const bool isRunningText = isFullSentence(body, before) && isFullSentence(body, sentence)
                                   && std::min(before.words.length(), sentence.words.length()) >= FewestWords;
        if (isRunningText && evidence.jumps[sentence.passage] > Likely && isOwnWording(body, sentence.span)
            && isUnlinked(body, index))
            remarks.push_back(
                {sentence.span, u"This does not follow from the sentence before. Add a link, or move it."_s});
    }
    return remarks;
}

} // namespace copydesk
