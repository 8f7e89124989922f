#include "core/advice/rules.h"

using namespace Qt::StringLiterals;

namespace copydesk {

Remarks findWornPhrases(const Evidence &evidence)
{
    static const auto worn = phrasePattern(readWordList(u"worn-phrases"_s).join(u'|'));
    Remarks remarks;
    for (const Span phrase : ownPhrases(evidence.body, worn))
        remarks.push_back({phrase, u"%1 is worn out. Say exactly what you mean, or cut it."_s.arg(
                                       excerpt(evidence.body, phrase))});
    return remarks;
}

} // namespace copydesk
