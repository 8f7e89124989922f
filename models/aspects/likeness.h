#pragma once

#include "models/aspects/article_input.h"

namespace copydesk::models {

/// Cosines between the sentences of an article. Encoder states all point much the same way, so they are
/// standardised first. Time grows in step with the number of sentences. It refers to `body`, and keeps no
/// copy of its vectors, which for the longest article would take 150 MB.
class Likeness
{
public:
    /// `mean` and `factor` standardise a sentence vector.
    Likeness(const BodyInput &body, std::span<const float> mean, std::span<const float> factor);

    /// For each sentence: its likeness to its neighbours, to the lead and to the rest of the article.
    Rows<float> ofSentences() const;
    std::vector<float> ofHeadline(const SentenceVector &headline) const;

private:
    std::vector<float> directionOf(const SentenceVector &vector) const;

    std::span<const SentenceVectorPtr> m_vectors;
    std::span<const float> m_mean;
    std::span<const float> m_factor;
    std::vector<float> m_total;
};

} // namespace copydesk::models
