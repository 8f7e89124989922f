#include "core/advice/rules.h"

using namespace Qt::StringLiterals;

namespace copydesk {

const std::vector<Rule> &rules()
{
    using enum Measure;
    static const std::vector<Rule> table{
        {u"unsourced-figure"_s, Referencing, u"Say where the figures come from"_s, findUnsourcedFigures},
        {u"vague-source"_s, Referencing, u"Name the sources"_s, findVagueSources},
        {u"no-source"_s, Referencing, u"Add a source"_s, findMissingSources},
        {u"repeated-point"_s, Conciseness, u"Cut what is said twice"_s, findRepeatedPoints},
        {u"side-track"_s, Conciseness, u"Cut or tie in the side tracks"_s, findSideTracks},
        {u"page-furniture"_s, Conciseness, u"Remove text that is not part of the story"_s, findPageFurniture},
        {u"abrupt-jump"_s, Fluency, u"Bridge the abrupt jumps"_s, findAbruptJumps},
        {u"hard-sentence"_s, Fluency, u"Split the hardest sentences"_s, findHardSentences},
        {u"informal-wording"_s, Formality, u"Replace informal wording"_s, findInformalWording},
        {u"worn-phrase"_s, Richness, u"Replace the clichés"_s, findWornPhrases},
        {u"opinion-in-news"_s, Referencing, u"Attribute or cut the opinion"_s, findOpinionInNews},
        {u"undelivered-headline"_s, Descriptiveness, u"Make the headline say what the story delivers"_s,
         findUndeliveredHeadline},
        {u"thin-story"_s, Completeness, u"Add background, consequences or another view"_s, findThinStory},
    };
    return table;
}

} // namespace copydesk
