#pragma once

#include "core/training/examples.h"

namespace copydesk {

struct Baseline {
    QString key;
    std::vector<Scores> scores; ///< Out of fold, one for each story.
};

/// The mean first, then length alone, the paper's readability indices and its bag of words.
/// The stories are rated, and in two folds or more.
std::vector<Baseline> runBaselines(const std::vector<const Examples::Story *> &stories);

} // namespace copydesk
