#pragma once

#include <ATen/core/Tensor.h>

#include <span>

namespace copydesk::models {

/// Lists of unequal length, laid end to end without padding. Those of one length lie together, so that
/// attention takes one call for each length and needs no mask.
class Sequences
{
public:
    /// None of the lists is empty.
    Sequences(const std::vector<std::span<const std::int32_t>> &lists, at::Device device);

    const at::Tensor &items() const { return m_items; }
    /// Of each item within its list.
    const at::Tensor &positions() const { return m_positions; }
    /// Where a list begins among the items.
    std::size_t startOf(std::size_t list) const { return m_starts[list]; }

    /// Multi-head self-attention within each list. A row is an item's query, key and value.
    at::Tensor attend(const at::Tensor &rows, std::int64_t heads) const;
    /// Of a score for each item, within each list.
    at::Tensor softmax(const at::Tensor &scores) const;
    /// A row for each list, in the order that they were given.
    at::Tensor weightedSums(const at::Tensor &rows, const at::Tensor &weights) const;

private:
    std::vector<std::size_t> m_starts;
    std::vector<std::int64_t> m_groupLengths;
    std::vector<std::int64_t> m_groupItems;
    at::Tensor m_items;
    at::Tensor m_positions;
    at::Tensor m_owners;
};

} // namespace copydesk::models
