#pragma once

#include "core/advice/rule.h"

namespace copydesk {

Remarks findAbruptJumps(const Evidence &evidence);
Remarks findHardSentences(const Evidence &evidence);
Remarks findInformalWording(const Evidence &evidence);
Remarks findMissingSources(const Evidence &evidence);
Remarks findOpinionInNews(const Evidence &evidence);
Remarks findPageFurniture(const Evidence &evidence);
Remarks findRepeatedPoints(const Evidence &evidence);
Remarks findSideTracks(const Evidence &evidence);
Remarks findThinStory(const Evidence &evidence);
Remarks findUndeliveredHeadline(const Evidence &evidence);
Remarks findUnsourcedFigures(const Evidence &evidence);
Remarks findVagueSources(const Evidence &evidence);
Remarks findWornPhrases(const Evidence &evidence);

} // namespace copydesk
