#pragma once

#include "models/recommender/inputs.h"
#include "models/recommender/sequences.h"
#include "models/tensors/parameters.h"

namespace copydesk::models {

/// Clicks to learn from, each with the articles that it was preferred to.
struct ClickBatch {
    std::vector<const Impression *> impressions;
    std::vector<std::int64_t> impressionOfClick;
    std::vector<std::int64_t> candidates; ///< For each click: its article, and then the negatives.
};

/// The network of Wu et al., "Quality-aware News Recommendation", on one newsstand. Comments name the
/// paper's equations. It refers to what it is given, which must outlive it.
class QualityRec
{
public:
    /// `words` are pretrained embeddings, for settings that read tokens. Otherwise `known` names the articles
    /// from which the main directions of the vectors may be learned.
    static Parameters initialParameters(const RecommenderSettings &settings, const Newsstand &articles,
                                        const ArticleNumbers &known, const at::Tensor &words);

    QualityRec(const RecommenderSettings &settings, const Parameters &parameters, const Newsstand &articles);

    /// From here on, values are dropped out.
    void startTraining();

    struct Losses {
        at::Tensor scores; ///< ŷ, with a row for each click.
        at::Tensor click;
        at::Tensor quality;
        at::Tensor regulariser;
        at::Tensor total;
    };
    Losses lossesOf(const ClickBatch &batch) const;

    /// hᵗ. `numbers` may hold the blank article, which stands for an empty history.
    at::Tensor titleStates(const at::Tensor &numbers) const;
    /// q̂ / Q.
    at::Tensor predictedQuality(const at::Tensor &numbers) const;
    /// αᵠ, or zeros.
    at::Tensor qualityAttention(const at::Tensor &numbers) const;
    /// rᶜ. Its inner product with an interest vector is the candidate's lift for that reader.
    at::Tensor candidateVectors(const at::Tensor &states) const;
    /// How much of a lift above zero each candidate keeps in its click score. The paper's keep all.
    at::Tensor liftShares(const at::Tensor &numbers) const;

    Sequences historiesOf(std::span<const Impression *const> impressions) const;

    struct Interests {
        at::Tensor vectors;   ///< u, for each impression.
        at::Tensor attention; ///< α, for each item of the histories.
    };
    /// `states` and `qualityScores` have a row for each item of the histories.
    Interests interestsOf(std::span<const Impression *const> impressions, const Sequences &histories,
                          const at::Tensor &states, const at::Tensor &qualityScores) const;

    std::int32_t blankArticle() const { return m_blank.front(); }
    at::Device device() const { return m_device; }

private:
    at::Tensor encode(const std::vector<TokenIds> &tokens, const at::Tensor &vectors,
                      const at::Tensor &numbers) const;
    at::Tensor encodeTokens(const std::vector<TokenIds> &tokens, const at::Tensor &numbers) const;
    at::Tensor transformer(const std::string &name, const at::Tensor &rows, const Sequences &sequences) const;
    at::Tensor feedForward(const std::string &name, const at::Tensor &rows) const;
    at::Tensor attentionScores(const std::string &name, const at::Tensor &rows) const;
    at::Tensor ownDwellScores(std::span<const Impression *const> impressions,
                              const Sequences &histories) const;
    at::Tensor qualityLoss(const ClickBatch &batch) const;
    at::Tensor blankNumbers() const;
    at::Tensor dropped(const at::Tensor &values) const;

    const RecommenderSettings &m_settings;
    const Parameters &m_parameters;
    const Newsstand &m_articles;
    at::Device m_device;
    std::array<std::int32_t, 1> m_blank;
    std::optional<at::Generator> m_random;
    // These end in a row of zeros, for the blank article.
    at::Tensor m_titleVectors;
    at::Tensor m_textVectors;
    at::Tensor m_dwell;
    at::Tensor m_costs;
};

} // namespace copydesk::models
