#pragma once

#include "models/aspects/aspect_network.h"

#include <filesystem>
#include <string>

namespace copydesk::models {

/// The two networks between the encoder and the 14 aspects, which share one safetensors file.
struct Networks {
    FlowNetwork flow;
    AspectNetwork aspects;

    /// Throws std::runtime_error.
    static Networks load(const std::filesystem::path &path);
    std::string fileBytes() const;
};

} // namespace copydesk::models
