#include "core/advice/rules.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

bool givesSource(const Prose &body, const Sentence &sentence)
{
    static const auto reporting =
        phrasePattern(u"found|finds|show(?:s|ed|n)?|respondents|polled|surveyed|participants|trials?|"
                      "scientists|forecasts?|projects|expects|calculate[sd]|per [A-Z]\\w+"_s);
    return attributes(body, sentence) || reporting.match(body.textOf(sentence)).hasMatch()
           || std::ranges::any_of(body.wordsOf(sentence),
                                  [](const Word &word) { return word.is(WordList::Evidence); });
}

/// Once a source is named, figures may run on from it for a few sentences.
bool hasSourceNearby(const Prose &body, std::size_t index)
{
    constexpr std::size_t Before = 4;
    const auto first = index - std::min(index, Before);
    const auto last = std::min(index + 2, body.sentences.size());
    return std::ranges::any_of(std::span(body.sentences).subspan(first, last - first),
                               [&](const Sentence &sentence) { return givesSource(body, sentence); });
}

} // namespace

Remarks findUnsourcedFigures(const Evidence &evidence)
{
    static const auto statistic = phrasePattern(
        uR"((?!100)\d[\d.]* ?(?:%|percent|per cent)(?! off| of the votes?))"
        uR"(|\d[\d.,]*(?: million| billion|,000) (?:people|americans|adults|children|women|men|workers|jobs|users|residents|)"
        uR"(households|families|homes|deaths|cases|patients|students|immigrants|refugees|visitors|customers))"
        uR"(|(?:one|two|three|four|nine|\d) (?:in|out of) (?:every )?(?:three|four|five|six|eight|ten|\d{1,2}) \w+)"
        uR"(|(?:twice|\w+ times) (?:as|more|less) likely)"_s);
    // A press release is its own source.
    if (evidence.type == StoryType::Release)
        return {};

    Remarks remarks;
    const Prose &body = evidence.body;
    for (const Span figure : ownPhrases(body, statistic)) {
        const std::size_t index = sentenceAt(body, figure.start);
        const Span sentence = body.sentences[index].span;
        if ((remarks.empty() || !remarks.back().span.overlaps(sentence)) && !hasSourceNearby(body, index))
            remarks.push_back(
                {figure, u"%1 has no source nearby. Say whose figure it is."_s.arg(excerpt(body, figure))});
    }
    return remarks;
}

} // namespace copydesk
