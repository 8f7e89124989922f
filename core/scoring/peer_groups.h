#pragma once

#include "core/assessment/assessment.h"
#include "core/library/standing.h"
#include "core/scoring/quality_glm.h"

namespace copydesk {

struct ReferenceArticle {
    std::optional<StoryType> type;
    int words = 0;
    Scores scores{};
    double dwellQ = 0;
};

/// Divides each type, and all types together, into bands of length that are large enough to compare with.
std::vector<Peers> groupIntoPeers(std::vector<ReferenceArticle> articles);

/// The group of that type, or failing that of all types, that is nearest in length.
const Peers &peersFor(const std::vector<Peers> &groups, std::optional<StoryType> type, int words);

/// The mean score of articles of that type and length. Unlike a group's, it changes smoothly with length.
double usualScore(const std::vector<Peers> &groups, Measure measure, std::optional<StoryType> type,
                  int words);

/// How an assessment stands against the usual scores.
Standing standingOf(const Assessment &assessment, const std::vector<Peers> &groups, const QualityGlm &glm);

} // namespace copydesk
