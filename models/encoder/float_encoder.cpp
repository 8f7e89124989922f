#include "models/encoder/bert_weights.h"
#include "models/tensors/conversions.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/embedding.h>
#include <ATen/ops/full.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/scaled_dot_product_attention.h>
#include <c10/core/InferenceMode.h>

namespace copydesk::models {
namespace {

template <typename Work>
auto withinDeviceMemory(Work work)
{
    try {
        return work();
    } catch (const c10::OutOfMemoryError &) {
        throw OutOfDeviceMemory("The GPU ran out of memory.");
    }
}

/// The reference path on the CPU, and the only one on CUDA. It pads to the longest sequence of a call,
/// so callers batch sequences of similar length.
class FloatEncoder final : public Encoder
{
public:
    FloatEncoder(BertWeights weights, at::TensorOptions placement,
                 std::vector<at::Tensor> *mapInputs = nullptr)
        : m_bert(std::move(weights))
        , m_placement(placement)
        , m_mapInputs(mapInputs)
    {
        const auto place = [&](BertWeights::Affine &affine) {
            affine = {affine.weight.to(placement), affine.bias.to(placement)};
        };
        m_bert.words = m_bert.words.to(placement);
        m_bert.positions = m_bert.positions.to(placement);
        place(m_bert.embeddingNorm);
        for (auto &layer : m_bert.layers) {
            for (auto *affine : {&layer.queryKeyValue, &layer.attentionOutput, &layer.attentionNorm,
                                 &layer.expansion, &layer.contraction, &layer.outputNorm})
                place(*affine);
        }
    }

    Rows<float> encode(std::span<const TokenIds> sequences) const override
    {
        checkSequences(sequences, m_bert.words.size(0));
        if (sequences.empty())
            return {};
        computeOnThisThread();
        const c10::InferenceMode inference;
        return withinDeviceMemory([&] { return rowsOf(meanStates(paddedIds(sequences))); });
    }

    std::size_t batchTokens() const override { return m_placement.device().is_cuda() ? 16'384 : 512; }
    const char *numberFormat() const override { return m_placement.dtype() == at::kHalf ? "fp16" : "fp32"; }

private:
    /// Padding is -1.
    at::Tensor paddedIds(std::span<const TokenIds> sequences) const
    {
        const auto longest = std::ssize(*std::ranges::max_element(sequences, {}, &TokenIds::size));
        const at::Tensor ids = at::full({std::ssize(sequences), longest}, -1, at::kInt);
        auto *row = ids.data_ptr<std::int32_t>();
        for (const TokenIds &sequence : sequences) {
            std::ranges::copy(sequence, row);
            row += longest;
        }
        return ids.to(m_placement.device());
    }

    at::Tensor meanStates(const at::Tensor &ids) const
    {
        const at::Tensor present = ids.ge(0);
        const at::Tensor shares = present.div(present.sum(1, /*keepdim=*/true)).unsqueeze(1);
        const at::Tensor visible = present.unsqueeze(1).unsqueeze(1);

        at::Tensor states =
            at::embedding(m_bert.words, ids.clamp_min(0)).add_(m_bert.positions.narrow(0, 0, ids.size(1)));
        states = normalised(states, m_bert.embeddingNorm);
        std::vector<at::Tensor> means;
        for (const auto &layer : m_bert.layers) {
            states = normalised(mapped(attended(states, layer, visible), layer.attentionOutput).add_(states),
                                layer.attentionNorm);
            states =
                normalised(mapped(at::gelu(mapped(states, layer.expansion)), layer.contraction).add_(states),
                           layer.outputNorm);
            if (layer.kept)
                means.push_back(shares.bmm(states.to(at::kFloat)).squeeze(1));
        }
        return at::cat(means, 1);
    }

    at::Tensor attended(const at::Tensor &states, const BertWeights::Layer &layer,
                        const at::Tensor &visible) const
    {
        const at::Tensor parts = mapped(states, layer.queryKeyValue)
                                     .view({states.size(0), states.size(1), 3, m_bert.heads, -1})
                                     .permute({2, 0, 3, 1, 4});
        return at::scaled_dot_product_attention(parts[0], parts[1], parts[2], visible)
            .transpose(1, 2)
            .flatten(2);
    }

    at::Tensor mapped(const at::Tensor &input, const BertWeights::Affine &map) const
    {
        if (m_mapInputs != nullptr)
            m_mapInputs->push_back(input.flatten(0, 1));
        return at::linear(input, map.weight, map.bias);
    }

    at::Tensor normalised(const at::Tensor &input, const BertWeights::Affine &norm) const
    {
        return at::layer_norm(input, {m_bert.width}, norm.weight, norm.bias, m_bert.epsilon);
    }

    BertWeights m_bert;
    at::TensorOptions m_placement;
    std::vector<at::Tensor> *m_mapInputs;
};

} // namespace

std::vector<at::Tensor> recordMapInputs(const BertWeights &weights, std::span<const TokenIds> sequences)
{
    std::vector<at::Tensor> inputs;
    FloatEncoder(weights, at::kFloat, &inputs).encode(sequences);
    return inputs;
}

std::unique_ptr<Encoder> makeFloatEncoder(const BertWeights &weights, at::TensorOptions placement)
{
    return withinDeviceMemory([&] { return std::make_unique<FloatEncoder>(weights, placement); });
}

} // namespace copydesk::models
