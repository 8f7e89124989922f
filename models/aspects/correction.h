#pragma once

#include "models/aspects/aspect_network.h"

namespace copydesk::models {

/// Corrects a trained aspect network, one rating at a time, from as few as a dozen articles. A rating gets
/// a shift, a bounded change of scale, and a ridge regression on its tower's hidden units, as strong as
/// leave-one-out error says it should be. All three are folded into the output layer, so the corrected
/// network has the shape and speed of the original. There is nothing random in it.
class Correction
{
public:
    struct Fit {
        std::vector<float> fitted;  ///< For each article.
        std::vector<float> leftOut; ///< What each would have got had it not been learned from.
    };

    Correction(const AspectNetwork &base, const std::vector<const Summary *> &articles);
    Correction(const Correction &) = delete;
    Correction(Correction &&) = delete;
    Correction &operator=(const Correction &) = delete;
    Correction &operator=(Correction &&) = delete;
    ~Correction();

    /// `targets` has one for each article, or NaN. Call it once for a rating.
    Fit learn(std::size_t rating, std::span<const float> targets);

    AspectNetwork network() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace copydesk::models
