#include "models/device.h"

#include <ATen/Parallel.h>
#include <ATen/detail/CUDAHooksInterface.h>

namespace copydesk::models {

bool isCudaAvailable()
{
    return at::detail::getCUDAHooks().hasCUDA();
}

void computeOnThisThread()
{
    [[maybe_unused]] static const bool chosen = (at::set_num_threads(1), true);
    [[maybe_unused]] thread_local const bool applied = (at::init_num_threads(), true);
}

} // namespace copydesk::models
