#pragma once

#include "core/scoring/model.h"

namespace copydesk {

/// The model with the paper's Table 3 in place of its own GLM. The table is for standardised aspects, and
/// the paper prints no means or spreads, so those of the model's reference articles stand in. The peers'
/// quality and the range of quality move with it, and the provenance says what was done.
Model withPapersGlm(Model model);

} // namespace copydesk
