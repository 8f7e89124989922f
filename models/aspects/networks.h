#pragma once

#include "models/aspects/aspect_network.h"

#include <string>

namespace copydesk::models {

/// The two networks between the encoder and the 14 aspects, which share one safetensors file.
struct Networks {
    FlowNetwork flow;
    AspectNetwork aspects;

    /// Throws std::runtime_error.
    static Networks fromBytes(std::string_view bytes);
    std::string fileBytes() const;
    /// Of the flow network alone.
    std::string flowBytes() const;
};

} // namespace copydesk::models
