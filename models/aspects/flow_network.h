#pragma once

#include "models/aspects/article_input.h"

#include <cstdint>

namespace copydesk::models {

class Parameters;

/// How an article's sentences hang together.
struct Flow {
    std::vector<float> jumps;    ///< For each sentence, the chance that it does not follow the one before.
    std::vector<float> strays;   ///< For each sentence, the chance that it is from another story.
    std::vector<float> features; ///< Of the whole body.
    std::vector<float> headlineFeatures; ///< How near the headline is to the body. Empty if there is none.
};

/// What was done to a body to make a training example of it.
enum class Damage : std::uint8_t { None, Reordered, Spliced, CutShort };

struct FlowExample {
    const BodyInput *body = nullptr;
    Damage damage = Damage::None;
    /// For each sentence, its index in the original, or -1 if it is from another story.
    std::vector<int> origins;
};

/// An original first, then damaged versions of it.
using FlowFamily = std::vector<FlowExample>;

/// A convolutional network over the sentences in order. It needs no ratings: it learns to tell real
/// articles from reordered, spliced and shortened ones, and where the damage is. Thread-safe.
class FlowNetwork
{
public:
    FlowNetwork() = default;
    explicit FlowNetwork(std::shared_ptr<const Parameters> parameters);

    static FlowNetwork train(std::span<const FlowFamily> families, std::uint64_t seed);

    /// Empty for an article without a body.
    Flow read(const ArticleInput &article) const;

    const Parameters &parameters() const { return *m_parameters; }

private:
    std::shared_ptr<const Parameters> m_parameters;
};

} // namespace copydesk::models
