#pragma once

#include "core/progress.h"
#include "core/scoring/model.h"
#include "core/training/corpus.h"

namespace copydesk {

/// A rated article whose body can be scored, as retraining sees it.
struct RatedSummary {
    CorpusArticle rated; ///< It needs no text.
    int words = 0;
    models::Summary summary;
};

/// Scores as the model would, quality too.
Scores scoresOf(const Model &model, const models::Summary &summary);

/// The base model, moved towards the ratings as far as they justify: first the aspects, and then the GLM,
/// ranges and peers to suit them. The curves show the mean error as each aspect is corrected.
Model correctModel(const Model &base, const std::vector<RatedSummary> &articles, const Progress &progress,
                   const CurvePoint &curve);

} // namespace copydesk
