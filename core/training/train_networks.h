#pragma once

#include "core/training/examples.h"
#include "models/aspects/networks.h"

namespace copydesk {

/// Learns from all examples but those of one fold, rated or not. Runs on the calling thread.
models::Networks trainNetworks(const Examples &examples, std::optional<int> foldLeftOut);

} // namespace copydesk
