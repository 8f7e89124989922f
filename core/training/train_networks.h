#pragma once

#include "core/training/examples.h"
#include "models/aspects/networks.h"

namespace copydesk {

/// Learns from all examples but those of one fold, rated or not. Runs on the calling thread.
/// It trains a flow network too, unless it is given one.
models::Networks trainNetworks(const Examples &examples, std::optional<int> foldLeftOut,
                               const std::optional<models::FlowNetwork> &givenFlow, std::uint64_t seed,
                               const models::AspectNetwork::Watch &watch);

} // namespace copydesk
