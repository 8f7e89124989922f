#pragma once

#include "core/scoring/model.h"
#include "core/training/examples.h"

namespace copydesk {

/// What networks predicted for the examples. It refers to them.
struct Outcomes {
    struct Story {
        const Examples::Story *example = nullptr;
        Scores scores{};
        std::optional<StoryType> type;
        std::vector<Scores> edited; ///< One for each of the example's edits.

        int fold() const { return example->source->fold; }
    };

    std::vector<Story> stories;
    std::vector<bool> pickedWinner; ///< For each pair of headlines, by attractiveness.

    /// Of one fold, or of all.
    static Outcomes of(const models::Networks &networks, const Examples &examples, std::optional<int> fold);
};

/// The last steps of scoring, which are fitted on outcomes rather than on examples.
struct Calibration {
    QualityGlm glm;
    PerMeasure<RatingRange> ranges{};

    /// The outcomes must be out of fold, or the ranges will be too narrow.
    static Calibration fit(const Outcomes &outcomes, std::optional<int> foldLeftOut);

    Scores withQuality(Scores scores) const;
};

} // namespace copydesk
