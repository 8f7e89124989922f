#pragma once

#include "models/encoder/encoder.h"

namespace copydesk::models {

/// Articles are known by their place in a Newsstand.
using ArticleNumbers = std::vector<std::int32_t>;

/// Articles as the recommender sees them. It has either the tokens or the vectors, as the settings ask.
struct Newsstand {
    std::vector<TokenIds> titleTokens;
    std::vector<TokenIds> textTokens; ///< Of the title and then the body.
    Rows<float> titleVectors;
    Rows<float> textVectors;

    Rows<float> dwell;         ///< The paper's t: shares of visits by bin.
    std::vector<float> labels; ///< q as a share of the highest q, or NaN where it is too uncertain to learn.
    std::vector<float> costs;  ///< What the regulariser charges for recommending it: the paper's 1 / q.
};

/// What one reader was shown at one moment.
struct Impression {
    ArticleNumbers history;          ///< Oldest first. It may be empty.
    std::vector<float> historyDwell; ///< For each: log₂(1 + seconds) that this reader stayed, or NaN.
    ArticleNumbers clicked;
    ArticleNumbers ignored;

    /// Without both, there is no order to learn or to judge.
    bool isUsable() const { return !clicked.empty() && !ignored.empty(); }
};

struct RecommenderSettings {
    /// What decides how much each article of a history counts.
    enum class Attention : std::uint8_t { Content, ContentAndQuality, ContentAndOwnDwell };

    bool readsTokens = false;
    int width = 64;
    int heads = 4;
    Attention attention = Attention::ContentAndQuality;
    bool weighsCandidateCost = true; ///< Whether a click score may depend on the candidate's own cost.
    double lambda = 2;               ///< The weight of the quality prediction loss.
    double mu = 1.75;                ///< The weight of the quality regulariser.

    double dropout = 0.2;
    double learningRate = 3e-4;
    bool keepsRateSteady = false;
    int batchClicks = 96;
    int epochs = 3;
    std::uint64_t seed = 1;

    Device device = Device::Cpu;
    int threads = 1;

    static constexpr int Negatives = 4;
    static constexpr int LongestTitle = 30; ///< In tokens, as is the body.
    static constexpr int LongestBody = 200;
    static constexpr int LongestHistory = 50;

    /// Table 5.
    static RecommenderSettings paper()
    {
        return {.readsTokens = true,
                .width = 400,
                .heads = 20,
                .weighsCandidateCost = false,
                .mu = 0.5,
                .learningRate = 1e-4,
                .keepsRateSteady = true,
                .batchClicks = 32,
                .epochs = 4};
    }

    bool operator==(const RecommenderSettings &) const = default;
};

} // namespace copydesk::models
