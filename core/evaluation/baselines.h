#pragma once

#include "core/progress.h"
#include "core/scoring/quality_glm.h"
#include "core/text/article.h"

namespace copydesk {

/// What the baselines know of a rated article.
struct BaselineStory {
    const Article *article = nullptr;
    int words = 0;
    std::array<double, 7> readability{};
    Scores ratings{};
    int fold = 0;
};

struct Baseline {
    QString key;
    std::vector<Scores> scores; ///< Out of fold, one for each story.
};

/// The mean first, then length alone, the paper's readability indices and its bag of words.
/// The stories are in two folds or more.
std::vector<Baseline> runBaselines(std::span<const BaselineStory> stories, const Progress &progress = {});

/// For each measure, over the articles that have both a score and a rating.
Scores rmseOf(std::span<const Scores> scores, std::span<const BaselineStory> stories);

} // namespace copydesk
