#pragma once

#include "core/measures/story_type.h"
#include "core/scoring/quality_glm.h"
#include "models/aspects/networks.h"

namespace copydesk {

/// What the networks make of an article. Quality is left to the GLM.
struct Prediction {
    Scores scores{}; ///< From 1 to 5, or NaN where the article lacks the part that is read.
    std::optional<StoryType> type;
    models::Flow flow;
    models::Summary summary;
};

Prediction predict(const models::Networks &networks, const models::ArticleInput &article);

/// The scores alone, from a summary that was made earlier.
Scores aspectScoresOf(const models::AspectNetwork &network, const models::Summary &summary);

std::optional<StoryType> storyTypeOf(const models::AspectNetwork &network, const models::Summary &summary);

/// The tower that answers for each measure, in order.
std::vector<models::Tower> towersOfMeasures();

} // namespace copydesk
