#include "core/advice/rules.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Remarks findOpinionInNews(const Evidence &evidence)
{
    static const auto ownView = phrasePattern(
        u"in (?:my|our) (?:opinion|view)|(?:I|we) (?:think|believe|hope|can't wait)|let's (?:hope|face it)|"
        "needless to say|make no mistake|should be ashamed|it's (?:high|about) time"_s);
    if (!evidence.isNews())
        return {};

    const Prose &body = evidence.body;
    std::vector<Span> verdicts = ownPhrases(body, ownView);
    for (int index = 0; index < std::ssize(body.words); ++index) {
        const Word &word = body.words[index];
        if (word.is(WordList::Judgement) && isOwnWording(body, word.span) && !isPartOfName(body, index))
            verdicts.push_back(word.span);
    }

    Remarks remarks;
    for (const Span verdict : verdicts) {
        if (!attributes(body, body.sentences[sentenceAt(body, verdict.start)]))
            remarks.push_back(
                {verdict, u"%1 is the writer's verdict, in a news story. Attribute it or cut it."_s.arg(
                              excerpt(body, verdict))});
    }
    return remarks;
}

} // namespace copydesk
