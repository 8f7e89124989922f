#pragma once

#include "models/aspects/summary.h"
#include "models/tensors/parameters.h"

/// The aspect network's insides, for its training and its correction.
namespace copydesk::models {

using Articles = std::vector<const Summary *>;

/// A tower is the average of several small networks of one hidden layer, which is one wide network.
struct TowerDesign {
    std::string name;
    /// A larger gain lets a block's weights escape more of the decay. 0 leaves the block out.
    std::array<double, Summary::BlockCount> gains;
    double noise; ///< Added to the standardised inputs while training.
    int members;
    std::int64_t width;
    std::int64_t epochs;
    double ownWeight; ///< Of the ratings that it answers for, against 1 for the others.
    double contrastWeight;
    double twinWeight;
    double preferenceWeight;
};

inline constexpr std::size_t TowerCount = 4;

const std::array<TowerDesign, TowerCount> &towerDesigns();

/// The name of the mean and factor that standardise a block of the summary.
std::string scalingName(std::size_t block);

/// [articles, inputs]. `gains` has one for each block.
at::Tensor inputsOf(const Parameters &net, const std::vector<float> &gains, const Articles &articles);

/// [articles, units]
at::Tensor hiddenUnitsOf(const Parameters &net, std::size_t tower, const Articles &articles);

/// The name of the linear map from those units to the standardised ratings, and then the categories.
std::string outputLayerOf(std::size_t tower);

} // namespace copydesk::models
