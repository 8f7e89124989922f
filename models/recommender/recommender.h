#pragma once

#include "models/recommender/inputs.h"

#include <functional>
#include <string>

namespace copydesk::models {

class Parameters;

/// Readers and articles as vectors, so that each is encoded once however many pairs are scored.
struct Matching {
    Rows<float> readers;                       ///< For each impression.
    Rows<float> articles;                      ///< Zeros for those that were not asked for.
    std::vector<float> liftShares;             ///< For each article: see QualityRec::liftShares.
    std::vector<std::vector<float>> attention; ///< For each impression, on each article of its history.

    float score(std::size_t impression, std::int32_t article) const;
};

/// A trained QualityRec, or one of its variants. Thread-safe. All that computes may throw OutOfDeviceMemory.
class Recommender
{
public:
    struct Step {
        int done = 0;
        int total = 0;
        std::size_t impressions = 0; ///< In this step's batch, as are the losses.
        float clickLoss = 0;
        float qualityLoss = 0;
        float regulariser = 0;
    };

    /// `encoderFolder` supplies word embeddings, for settings that read tokens. `onStep` may throw, to stop.
    /// Throws std::invalid_argument if no impression is usable.
    static Recommender train(const RecommenderSettings &settings, const Newsstand &articles,
                             std::span<const Impression> impressions,
                             const std::filesystem::path &encoderFolder,
                             const std::function<void(const Step &)> &onStep);

    /// From the bytes of weights(). Throws std::runtime_error if they are damaged.
    static Recommender load(const RecommenderSettings &settings, std::string_view weights);
    /// A safetensors file.
    std::string weights() const;
    const RecommenderSettings &settings() const { return m_settings; }

    /// Encodes the articles that the impressions name, and `alsoWanted`. `onBatch` may throw, to stop.
    Matching match(const Newsstand &articles, std::span<const Impression> impressions,
                   const ArticleNumbers &alsoWanted = {}, const std::function<void()> &onBatch = {}) const;

    /// From title and body, on the scale of the labels. Empty if λ was 0.
    std::vector<float> predictQuality(const Newsstand &articles, const ArticleNumbers &wanted) const;

private:
    Recommender(const RecommenderSettings &settings, Parameters parameters);

    RecommenderSettings m_settings;
    std::shared_ptr<const Parameters> m_parameters;
};

/// Ascending, and each once.
ArticleNumbers articlesIn(std::span<const Impression> impressions, const ArticleNumbers &others = {});

} // namespace copydesk::models
