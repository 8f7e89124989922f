#pragma once

#include "core/text/article.h"

#include <random>
#include <span>
#include <vector>

namespace copydesk {

/// What makes simulated readers click and stay. The numbers have a mean of 0 and a spread of about 1.
struct SimulatedTraits {
    static constexpr int Subjects = 16;

    int subject = 0;
    double tease = 0;
    double appeal = 0; ///< Which no text shows.
    double quality = 0;
};

std::vector<SimulatedTraits> simulatedTraitsOf(std::span<const Article> articles, std::mt19937_64 &random);

} // namespace copydesk
