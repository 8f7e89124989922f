#pragma once

#include "core/study/corpus.h"
#include "models/regression/elastic_net.h"

namespace copydesk {

/// The paper's GLM: quality from raters' ratings of the aspects, with no limit on a coefficient's sign.
struct RatingsGlm {
    models::ElasticNet::CrossValidation validation; ///< A coefficient for each aspect, per point of it.
    Scores means{};                                 ///< An aspect that nobody could judge takes its mean.
    Scores spreads{};                               ///< Standard deviations, as glmnet takes them.

    /// Each text has a quality rating, and they are in two folds or more, which choose λ.
    static RatingsGlm fit(std::span<const StudiedText *const> texts, std::optional<Measure> without = {});

    double predict(const Scores &ratings) const;
    /// Per standard deviation, at a step of the path.
    double standardised(Measure aspect, std::size_t step) const;
};

std::vector<const StudiedText *> textsOutsideFold(const StudyCorpus &corpus, std::optional<int> fold);

/// Each text's quality by a GLM that took its means, scaling, λ and coefficients from the other folds.
std::vector<double> qualityOutOfFold(const StudyCorpus &corpus, std::optional<Measure> without = {});

} // namespace copydesk
