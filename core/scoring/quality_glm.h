#pragma once

#include "core/measures/measures.h"

#include <vector>

namespace copydesk {

/// A number for each measure. NaN stands for one that is missing.
using Scores = PerMeasure<double>;

/// The GLM that scores drafts. Unlike the paper's, it is fitted on predicted aspects, has no negative
/// coefficient and leaves out tone, so that it never rewards a dull headline or good news.
struct QualityGlm {
    Scores coefficients{};
    Scores means{}; ///< Of the reference articles. That of quality is the score of the average article.

    /// `predicted` must be out of fold. λ is chosen by cross-validation over `folds`.
    static QualityGlm fit(const std::vector<Scores> &predicted, const std::vector<double> &quality,
                          const std::vector<int> &folds);

    /// What each aspect adds, against the average article. A missing one adds nothing.
    Scores effects(const Scores &aspectScores) const;
    double quality(const Scores &aspectScores) const;
};

} // namespace copydesk
