#pragma once

#include "core/report/report.h"
#include "core/scoring/model.h"

namespace copydesk {

/// What each aspect counts for in a model's editorial quality, beside the old model's if there is one.
Report::Section weightsSection(const Model &model, const Model *old = nullptr);

} // namespace copydesk
