#pragma once

#include "models/rows.h"

#include <memory>
#include <optional>

namespace copydesk::models {

/// The encoder's mean state over a sentence's tokens.
struct SentenceVector {
    std::vector<float> values;
    float tokens = 0;

    /// Takes more tokens, whose mean state is `state`, into the mean.
    void absorb(std::span<const float> state, float moreTokens)
    {
        values.resize(state.size());
        tokens += moreTokens;
        const float share = moreTokens / tokens;
        for (std::size_t index = 0; index < state.size(); ++index)
            values[index] += share * (state[index] - values[index]);
    }
};

using SentenceVectorPtr = std::shared_ptr<const SentenceVector>;

struct HeadlineInput {
    SentenceVectorPtr vector;
    std::vector<float> features;
    std::vector<float> delivery; ///< Features of the headline against the body.
};

/// All but `features` have an entry for each sentence, in order.
struct BodyInput {
    std::vector<SentenceVectorPtr> vectors;
    std::vector<float> weights; ///< How much each counts towards the article's mean vector.
    Rows<float> surface;
    Rows<float> cohesion;
    Rows<float> counts; ///< Of things that add up over the article. The first is words.
    std::vector<float> features;
};

/// The one representation that every network reads.
struct ArticleInput {
    std::optional<HeadlineInput> headline;
    std::optional<BodyInput> body;
};

} // namespace copydesk::models
