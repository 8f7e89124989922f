#pragma once

#include <cstddef>
#include <functional>

namespace copydesk {

/// Calls `work` for each index below `count`, on all cores, and waits. Rethrows the first failure.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)> &work);

} // namespace copydesk
