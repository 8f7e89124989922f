#pragma once

#include "models/aspects/summary.h"
#include "models/tensors/parameters.h"

/// The aspect network's insides, for its correction.
namespace copydesk::models {

inline constexpr std::size_t TowerCount = 4;

/// [articles, units]
at::Tensor hiddenUnitsOf(const Parameters &net, std::size_t tower,
                         const std::vector<const Summary *> &articles);

/// The name of the linear map from those units to the standardised ratings, and then the categories.
std::string outputLayerOf(std::size_t tower);

} // namespace copydesk::models
