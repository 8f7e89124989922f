#include "core/advice/rules.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// "Studies show" is fair when a footnote or an example follows.
bool isBackedUp(const Prose &body, std::size_t sentence)
{
    static const QRegularExpression citation(
        uR"([(\[]\d{1,3}(?:, ?\d{1,3})*[)\]]|\b(?:[Aa]|[Oo]ne)(?: [\w-]+){0,2} (?:study|review|trial|survey)\b)"_s);
    const Span reach{body.sentences[sentence].span.start,
                     body.sentences[std::min(sentence + 2, body.sentences.size() - 1)].span.end};
    return citation.match(reach.in(body.clean.text)).hasMatch();
}

} // namespace

Remarks findVagueSources(const Evidence &evidence)
{
    static const auto vague = phrasePattern(
        uR"((?<!the |these |those |his |her |their |its |our |two |three |both ))"
        uR"((?:(?:some|many|most|several|other) )?(?:experts|critics|observers|analysts|insiders|sources|studies|research|reports))"
        uR"((?: have| has)?(?: also| long)? (?:say|says|said|believe|claim|argue|agree|warn|think|suggests?|shows?|shown|indicates?))"
        uR"(|(?:some|many)(?: people)?(?: have)? (?:say|believe|claim|argue|argued|suggest|suggested|speculate|speculated))"
        uR"(|according to (?:some |many |multiple |several )?(?:reports|sources|experts|insiders|rumou?rs|an insider|a source)(?=[,.]))"
        uR"(|(?:a source|an insider|the insider) (?:said|says|told|tells|claims|claimed|revealed|reveals))"
        uR"(|it(?: is|'s| has been) (?:widely )?(?:believed|said|thought|rumou?red|reported|claimed) that)"
        uR"(|(?:rumou?r|word) has it)"_s);

    Remarks remarks;
    const Prose &body = evidence.body;
    for (const Span phrase : ownPhrases(body, vague)) {
        // "Harvard research shows" names its source, and a lead may sum up those that the story goes on to
        // name.
        const auto word = std::ranges::lower_bound(body.words, phrase.start, {},
                                                   [](const Word &w) { return w.span.start; });
        const std::size_t sentence = sentenceAt(body, phrase.start);
        const bool isQualified = word - body.words.begin() > body.sentences[sentence].words.start
                                 && std::prev(word)->isContent()
                                 && std::prev(word)->span.end + 1 == phrase.start;
        if (!isQualified && sentence > 1 && !isBackedUp(body, sentence))
            remarks.push_back(
                {phrase, u"%1 does not tell the reader who. Name them, or say why you cannot."_s.arg(
                             excerpt(body, phrase))});
    }
    return remarks;
}

} // namespace copydesk
