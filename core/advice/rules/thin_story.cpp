#include "core/advice/rules.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Remarks findThinStory(const Evidence &evidence)
{
    constexpr double Thin = 2.6;
    if (evidence.scores[Measure::Completeness] >= Thin)
        return {};
    return {
        {evidence.body.sentences.back().span,
         u"The story stops here with little context. What led to this, what follows, and who sees it differently?"_s}};
}

} // namespace copydesk
