#pragma once

#include <cstdint>
#include <stdexcept>

namespace copydesk::models {

enum class Device : std::uint8_t { Cpu, Cuda };

bool isCudaAvailable();

/// Keeps LibTorch and oneDNN from sharing out the calling thread's work. Copydesk runs sentences and
/// networks side by side instead, which at these sizes is faster, and gives the same sums on any machine.
void computeOnThisThread();

class OutOfDeviceMemory : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

} // namespace copydesk::models
