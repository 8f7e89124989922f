#include "core/advice/rules.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

bool givesSource(const Prose &body, const Sentence &sentence)
{
    static const auto reporting = phrasePattern(
        u"found|finds|show(?:s|ed|n)?|respondents|polled|surveyed|participants|trials?|"
        "scientists|shares|stocks?|index|forecasts?|projects|expects|calculate[sd]|per [A-Z]\\w+"_s);
    return attributes(body, sentence) || reporting.match(body.textOf(sentence)).hasMatch()
           || std::ranges::any_of(body.wordsOf(sentence),
                                  [](const Word &word) { return word.is(WordList::Evidence); });
}

/// A source covers its own paragraph and the next sentence on either side. A poll or a study covers
/// all the figures that run on from it.
bool hasSourceNearby(const Prose &body, std::size_t index)
{
    static const auto study = phrasePattern(
        u"polls?|polling|surveys?|study|trial|report|data|results|analysis|researchers|forecast"_s);
    constexpr std::size_t LongestGap = 3;
    constexpr std::size_t Furthest = 40;
    if (index + 1 < body.sentences.size() && givesSource(body, body.sentences[index + 1]))
        return true;
    for (std::size_t back = 0, gap = 0; back <= std::min(index, Furthest) && gap <= LongestGap; ++back) {
        const Sentence &sentence = body.sentences[index - back];
        const bool isClose =
            back <= 1 || (back <= LongestGap && sentence.paragraph == body.sentences[index].paragraph);
        if ((isClose && givesSource(body, sentence)) || study.match(body.textOf(sentence)).hasMatch())
            return true;
        gap = std::ranges::any_of(body.wordsOf(sentence), &Word::isNumber) ? 0 : gap + 1;
    }
    return false;
}

} // namespace

Remarks findUnsourcedFigures(const Evidence &evidence)
{
    static const auto statistic = phrasePattern(
        uR"((?<!top |richest )(?!100)\d[\d.]* ?(?:%|percent|per cent)(?= of (?!the votes?|their|its)| more| less| fewer| higher| lower| increase| rise| drop| decline))"
        uR"(|(?:rose|risen|fell|fallen|grew|grown|dropped|jumped|soared|increased|declined|up|down) (?:by |to )?(?:\w+ ){0,2}?\d[\d.]* ?(?:%|percent|per cent))"
        uR"(|\d[\d.,]*(?: million| billion|,000) (?:people|americans|adults|children|women|men|workers|jobs|users|)"
        uR"(households|families|homes|deaths|cases|patients|students|immigrants|refugees|visitors|customers))"
        uR"(|(?<!\.)(?:one|two|three|four|nine|\d) (?:in|out of) (?:every )?(?:three|four|five|six|eight|ten|\d{1,2}) (?-i:[a-z]{4,}|Americans))"
        uR"(|(?:twice|\w+ times) (?:as|more|less) likely)"_s);
    // A press release is its own source.
    if (evidence.type == StoryType::Release)
        return {};

    Remarks remarks;
    const Prose &body = evidence.body;
    for (const Span figure : ownPhrases(body, statistic)) {
        const std::size_t index = sentenceAt(body, figure.start);
        const Span sentence = body.sentences[index].span;
        const bool isFigureOfSpeech =
            std::ranges::any_of(body.wordsOf(body.sentences[index]),
                                [](const Word &word) { return word.is(WordList::SecondPerson); });
        if (!isFigureOfSpeech && (remarks.empty() || !remarks.back().span.overlaps(sentence))
            && !hasSourceNearby(body, index))
            remarks.push_back(
                {figure, u"%1 has no source nearby. Say whose figure it is."_s.arg(excerpt(body, figure))});
    }
    return remarks;
}

} // namespace copydesk
