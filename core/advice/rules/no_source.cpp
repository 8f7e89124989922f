#include "core/advice/rules.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Remarks findMissingSources(const Evidence &evidence)
{
    constexpr double Unsourced = 1.9;
    const Prose &body = evidence.body;
    const bool citesAnyone = std::ranges::any_of(
        body.sentences, [&](const Sentence &sentence) { return attributes(body, sentence); });
    if (citesAnyone || std::ranges::count(body.words, u"via"_s, &Word::lowerCase) > 0
        || !body.quotations.empty() || evidence.scores[Measure::Referencing] > Unsourced
        || !evidence.isNews())
        return {};
    return {{body.sentences.front().span,
             u"Nothing in the story is attributed. Say who or what this claim comes from."_s}};
}

} // namespace copydesk
