#pragma once

#include "core/scoring/reading.h"
#include "models/regression/elastic_net.h"

namespace copydesk {

/// The dwell estimate that ships: q as a sum of effects, each fitted on the one public set that can show
/// it, around the level of the QualityRec paper's Table 1.
struct GeneralDwell {
    /// The mean of Table 1's two sets.
    static constexpr double PapersQ = (6.719 + 6.297) / 2;

    /// Each effect is zero for the average article, so a part that is missing changes nothing.
    struct Inputs {
        std::vector<double> headline;              ///< Its sentence vector, or empty.
        std::optional<std::array<double, 2>> body; ///< log₂ of its words, and its Flesch–Kincaid grade.

        static Inputs of(const Reading &reading);
    };

    models::LinearFit headline;
    models::LinearFit body;

    double q(const Inputs &inputs) const;
};

} // namespace copydesk
