#pragma once

#include "core/training/outcomes.h"

namespace copydesk {

/// Predicts each fold with networks that never saw it. Throws Error if there is too little to learn from.
Outcomes crossValidate(const Corpus &corpus, const Examples &examples, const Progress &progress);

struct TrainingRun {
    static constexpr std::uint64_t DefaultSeed = 2016;

    std::uint64_t seed = DefaultSeed;
    Progress progress;
    CurvePoint curve;                        ///< Told the final network's losses, from any thread. Optional.
    std::optional<models::FlowNetwork> flow; ///< To keep, rather than train one.
};

struct TrainedModel {
    Model model;
    Outcomes outOfFold; ///< What its GLM, ranges and peers were fitted on.
};

/// Cross-validates, and trains the final networks on everything.
TrainedModel trainModel(const Corpus &corpus, const Examples &examples, const GeneralDwell &dwell,
                        const TrainingRun &run);

} // namespace copydesk
