#pragma once

#include "models/aspects/summary.h"

#include <functional>
#include <string>

namespace copydesk::models {

/// The network has a tower for each of these, so a score cannot depend on a part that it does not read.
enum class Tower : std::uint8_t { Body, Whole, Match, Headline };

/// What the aspect network learns from. In any list of numbers, NaN stands for "not known".
struct AspectLessons {
    struct Rated {
        const Summary *article = nullptr;
        std::vector<float> ratings;
        int category = -1;
    };

    /// No rating of `after` may exceed that of `before` by more than its ceiling, which is mostly negative.
    struct Contrast {
        const Summary *before = nullptr;
        const Summary *after = nullptr;
        std::vector<float> ceilings;
    };

    using Pair = std::pair<const Summary *, const Summary *>;

    /// Which tower answers for each rating. Every tower learns them all, as side tasks.
    std::vector<Tower> towers;
    int categories = 0;
    std::vector<Rated> rated;
    std::vector<Contrast> contrasts;
    std::vector<Pair> twins;       ///< They differ in nothing that should count.
    std::vector<Pair> preferences; ///< Readers chose the first headline. For the Headline tower.
};

/// From an article's summary to its ratings and its category. Thread-safe.
class AspectNetwork
{
public:
    struct Prediction {
        std::vector<float> ratings;
        std::vector<float> categoryChances;
    };

    AspectNetwork() = default;
    explicit AspectNetwork(std::shared_ptr<const Parameters> parameters);

    /// Towers are trained in turn, as are the members that each is the average of.
    struct Step {
        double shareDone = 0; ///< Of all the work.
        std::string tower;
        int member = 0;
        double shareOfMember = 0;
        double loss = 0; ///< On the latest batch of ratings.
    };
    /// It may throw, to stop the training.
    using Watch = std::function<void(const Step &step)>;

    static AspectNetwork train(const AspectLessons &lessons, std::uint64_t seed, const Watch &watch = {});

    /// An empty block counts as that of the average article.
    Prediction predict(const Summary &article) const;

    const Parameters &parameters() const { return *m_parameters; }

private:
    std::shared_ptr<const Parameters> m_parameters;
};

} // namespace copydesk::models
