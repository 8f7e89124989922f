#pragma once

#include "core/scoring/quality_glm.h"

namespace copydesk {

struct CorrectedGlm {
    QualityGlm glm;
    std::vector<double> outOfFold; ///< Each article's quality, by a GLM that did not learn from it.
};

/// Refits the GLM with its coefficients shrunk towards those of `base`, by as much as cross-validation
/// finds best. `before` has the base model's scores, `corrected` the new aspects (out of fold) and
/// `quality` the ratings or NaN.
CorrectedGlm correctGlm(const QualityGlm &base, const std::vector<Scores> &before,
                        const std::vector<Scores> &corrected, const std::vector<double> &quality);

} // namespace copydesk
