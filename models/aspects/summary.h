#pragma once

#include "models/aspects/flow_network.h"

#include <array>

namespace copydesk::models {

/// An article of any length as a fixed number of values, in blocks. A block that the article cannot
/// supply is empty.
struct Summary {
    enum Block : std::uint8_t {
        BodyVector,
        BodyFeatures,
        Structure,
        HeadlineVector,
        HeadlineFeatures,
        Delivery,
        BlockCount
    };

    std::array<std::vector<float>, BlockCount> blocks;
};

/// `flow` is empty for an article without a body.
Summary summarise(const ArticleInput &article, const Flow &flow);

} // namespace copydesk::models
