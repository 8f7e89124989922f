#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace copydesk::models {

/// A matrix of int8 weights that multiplies rows of bytes exactly, through oneDNN, on the calling thread.
class Int8Product
{
public:
    /// Row counts are rounded up to a multiple of this, which bounds the kernels that oneDNN generates.
    static constexpr int RowStep = 8;
    static constexpr int MaxRows = 192;

    /// The largest weight that this processor multiplies without overflow. Without VNNI, pairs of
    /// products are summed in 16 bits.
    static int largestWeight();

    Int8Product() = default;
    /// `weights` is [outputs, inputs].
    Int8Product(std::span<const std::int8_t> weights, int inputs);

    /// Both buffers must have room for MaxRows. Thread-safe.
    void multiply(const std::uint8_t *bytes, int rows, std::int32_t *sums) const;

private:
    struct Packed;
    std::shared_ptr<const Packed> m_packed;
};

} // namespace copydesk::models
