#pragma once

#include "core/library/click_logs.h"
#include "core/text/article.h"

#include <span>

namespace copydesk {

struct Simulation {
    int impressions = 20'000;
    std::uint64_t seed = 1;
};

/// Five weeks of made-up clicks and reading times on these articles, which are known by their indices.
/// Readers have favourite subjects, and are drawn to headlines that tease. How long they stay depends on a
/// hidden quality, which is lower for teasing headlines and short texts, but is mostly chance. It is set to
/// match Table 1 of the QualityRec paper, and uses nothing that the recommender learns from but the words.
std::vector<LoggedImpression> simulateClickLog(std::span<const Article> articles,
                                               const Simulation &simulation);

} // namespace copydesk
