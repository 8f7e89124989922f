#pragma once

#include "core/training/outcomes.h"

namespace copydesk {

/// How well a model, or the design of one, agrees with ratings. A figure with no data behind it is NaN.
struct Evaluation {
    struct Predictor {
        QString key;
        Scores rmse{}; ///< Against each article's mean rating.
    };

    struct EditResponse {
        const Edit *edit = nullptr;
        int articles = 0;
        double shareLowered = 0; ///< Of the watched score.
        double meanChange = 0;
        double shareQualityNotRaised = 0;
        double meanQualityChange = 0;
        double meanQualityShift = 0; ///< Either way.
        double largestShift = 0;     ///< Of any score, in all but the worst hundredth of the articles.
    };

    struct Agreement {
        QString set;
        QString label;
        Measure measure = Measure::Quality;
        int scored = 0;
        int total = 0;
        double spearman = 0;
    };

    bool isCrossValidated = false;
    int articles = 0;
    std::vector<Predictor> predictors; ///< The mean first, and Copydesk last.
    Scores coverage{};                 ///< The share of single ratings within the 80% range.
    double typeAccuracy = 0;
    int headlinePairs = 0;
    double headlineAccuracy = 0;
    std::vector<EditResponse> edits;
    std::vector<Agreement> agreements;

    /// 1 − RMSE / the mean's RMSE, which is the paper's RRSE.
    double gain(const Predictor &predictor, Measure measure) const;
    double meanAspectGain(const Predictor &predictor) const;
};

/// Of out-of-fold outcomes. Each fold's quality and ranges are fitted on the other folds.
Evaluation evaluateDesign(const Outcomes &outOfFold);

/// Of a finished model, on whatever examples it is given.
Evaluation evaluateModel(const Model &model, const Examples &examples);

} // namespace copydesk
