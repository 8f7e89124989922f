#include "core/advice/rules.h"
#include "core/text/repetition.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace copydesk {

Remarks findUndeliveredHeadline(const Evidence &evidence)
{
    constexpr double Undescriptive = 3.0;
    if (const double score = evidence.scores[Measure::Descriptiveness];
        std::isnan(score) || score >= Undescriptive)
        return {};

    const auto delivered = contentStems(evidence.body.words);
    QStringList missing;
    for (const Word &word : evidence.headline.words) {
        if (word.isContent() && !delivered.contains(word.stem))
            missing += excerpt(evidence.headline, word.span);
    }
    const bool isMostlyMissing = missing.size() * 2 > contentStems(evidence.headline.words).size();
    return {
        {evidence.body.sentences.front().span,
         isMostlyMissing
             ? u"The story never mentions the headline's %1. Write the headline from what it does say."_s.arg(
                   missing.mid(0, 3).join(u", "))
             : u"The headline teases or overstates what follows. Put the story's main fact in it."_s}};
}

} // namespace copydesk
