#pragma once

#include "core/measures/measures.h"
#include "core/measures/story_type.h"

#include <cmath>

namespace copydesk {

/// What lists need of an assessment. It is stored as it lies in memory, so it holds only floats, in an
/// order that is part of the library's format. NaN stands for what is missing.
struct Standing {
    PerMeasure<float> scores;
    float usualQuality = NAN; ///< For stories of its type and length.
    float dwellQ = NAN;       ///< The general estimate.
    float typeNumber = NAN;
    /// The numbers of the aspects that cost it most, and gain it most, against those stories.
    std::array<float, 2> weakest{NAN, NAN};
    std::array<float, 2> strongest{NAN, NAN};

    Standing() { scores.fill(NAN); }

    std::optional<StoryType> type() const
    {
        return 0 <= typeNumber && typeNumber < StoryTypeCount
                   ? std::optional(static_cast<StoryType>(typeNumber))
                   : std::nullopt;
    }
    double aboveUsual() const { return scores[Measure::Quality] - usualQuality; }
};

static_assert(sizeof(Standing) == 22 * sizeof(float) && std::is_trivially_copyable_v<Standing>);

} // namespace copydesk
