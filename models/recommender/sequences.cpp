#include "models/recommender/sequences.h"

#include "models/tensors/conversions.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/scaled_dot_product_attention.h>

#include <algorithm>
#include <numeric>

namespace copydesk::models {

Sequences::Sequences(const std::vector<std::span<const std::int32_t>> &lists, at::Device device)
    : m_starts(lists.size())
{
    std::vector<std::int64_t> order(lists.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::int64_t list) { return lists[list].size(); });

    std::vector<std::int64_t> items;
    std::vector<std::int64_t> positions;
    std::vector<std::int64_t> owners;
    for (const std::int64_t list : order) {
        const std::int64_t length = std::ssize(lists[list]);
        if (m_groupLengths.empty() || m_groupLengths.back() != length) {
            m_groupLengths.push_back(length);
            m_groupItems.push_back(0);
        }
        m_groupItems.back() += length;
        m_starts[list] = items.size();
        items.insert(items.end(), lists[list].begin(), lists[list].end());
        owners.resize(items.size(), list);
        positions.resize(items.size());
        std::iota(positions.end() - length, positions.end(), 0);
    }
    m_items = tensorOf(items).to(device);
    m_positions = tensorOf(positions).to(device);
    m_owners = tensorOf(owners).to(device);
}

at::Tensor Sequences::attend(const at::Tensor &rows, std::int64_t heads) const
{
    const std::int64_t width = rows.size(1) / 3;
    std::vector<at::Tensor> groups = rows.split_with_sizes(m_groupItems);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const auto parts = groups[group].view({-1, m_groupLengths[group], 3, heads, width / heads}).unbind(2);
        groups[group] = at::scaled_dot_product_attention(parts[0].transpose(1, 2), parts[1].transpose(1, 2),
                                                         parts[2].transpose(1, 2))
                            .transpose(1, 2)
                            .reshape({-1, width});
    }
    return at::cat(groups);
}

at::Tensor Sequences::softmax(const at::Tensor &scores) const
{
    const at::Tensor zeros = scores.new_zeros({std::ssize(m_starts)});
    const at::Tensor highest =
        zeros.scatter_reduce(0, m_owners, scores.detach(), "amax", /*include_self=*/false);
    const at::Tensor weights = scores.sub(highest.index_select(0, m_owners)).exp();
    return weights.div(zeros.index_add(0, m_owners, weights).index_select(0, m_owners));
}

at::Tensor Sequences::weightedSums(const at::Tensor &rows, const at::Tensor &weights) const
{
    return rows.new_zeros({std::ssize(m_starts), rows.size(1)})
        .index_add_(0, m_owners, rows.mul(weights.unsqueeze(1)));
}

} // namespace copydesk::models
