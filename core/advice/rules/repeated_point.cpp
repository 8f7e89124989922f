#include "core/advice/rules.h"
#include "core/text/repetition.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Results and listings repeat their wording with other names and numbers.
bool addsFacts(std::span<const Word> sentence, std::span<const Word> earlier)
{
    const auto known = contentStems(earlier);
    std::ptrdiff_t fresh = 0;
    for (const Word &word : sentence) {
        if (word.isContent() && !known.contains(word.stem))
            fresh += word.isNumber() ? 3 : 1;
    }
    return fresh * 8 > std::ssize(sentence);
}

} // namespace

Remarks findRepeatedPoints(const Evidence &evidence)
{
    constexpr int FewestWords = 8;
    constexpr double SharedPhrasing = 0.4;
    const Prose &body = evidence.body;
    const auto repetitions = findRepetitions(body, body.sentences);
    Remarks remarks;
    for (std::size_t index = 0; index < repetitions.size(); ++index) {
        const Sentence &sentence = body.sentences[index];
        if (sentence.words.length() < FewestWords || repetitions[index].shareFromSource < SharedPhrasing)
            continue;
        const Sentence &earlier = body.sentences[repetitions[index].source];
        // A subheading may well take up the words of a summary.
        if (isFullSentence(body, sentence) != isFullSentence(body, earlier)
            || addsFacts(body.wordsOf(sentence), body.wordsOf(earlier)))
            continue;
        // Speakers repeat themselves for effect, so a quotation is flagged only when it is printed twice.
        if (!body.isQuoted(sentence.span) || body.textOf(sentence) == body.textOf(earlier))
            remarks.push_back(
                {sentence.span, u"This repeats %1. Keep one of the two."_s.arg(excerpt(body, earlier.span))});
        else if (isOwnWording(body, earlier.span) && (remarks.empty() || remarks.back().span != earlier.span))
            remarks.push_back({earlier.span, u"The quotation %1 says this again. Keep one of the two."_s.arg(
                                                 excerpt(body, sentence.span))});
    }
    return remarks;
}

} // namespace copydesk
