#include "core/advice/rules.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Remarks findPageFurniture(const Evidence &evidence)
{
    constexpr int MostWords = 30;
    static const auto furniture = phrasePattern(
        uR"(click here|(?:sign up|subscribe) (?:now|today|here|(?:for|to) (?:our|the)\b[^.]{0,40}(?:newsletter|updates|mailing list|channel)))"
        uR"(|(?:follow|like) us on|(?:story|article) continues (?:below|after)|continue reading below|scroll down for)"
        uR"(|(?-i:(?:Read|READ) (?:more|More|MORE|also|ALSO|next|NEXT)(?=:)|RELATED(?=:)|Related(?=:)|Advertisement|ADVERTISEMENT))"
        uR"(|all rights reserved|share this (?:story|article)|getty images)"_s);

    Remarks remarks;
    const Prose &body = evidence.body;
    for (const Span phrase : ownPhrases(body, furniture)) {
        const Sentence &sentence = body.sentences[sentenceAt(body, phrase.start)];
        if (remarks.empty() || !remarks.back().span.overlaps(sentence.span)) {
            const bool isAllFurniture = sentence.words.length() <= MostWords && !body.isQuoted(sentence.span);
            remarks.push_back({isAllFurniture ? sentence.span : phrase,
                               u"This looks like part of a web page, not of the story."_s});
        }
    }
    return remarks;
}

} // namespace copydesk
