#include "models/encoder/bert_weights.h"
#include "models/encoder/quantised_map.h"
#include "models/tensors/conversions.h"

#include <hwy/aligned_allocator.h>

#include <cmath>
#include <numbers>

namespace copydesk::models {
namespace {

using Affine = BertWeights::Affine;
constexpr int BlockRows = Int8Product::MaxRows;
static_assert(BlockRows >= Encoder::MaxTokens);

class Norm
{
public:
    Norm(const Affine &affine, float epsilon)
        : m_gain(valuesOf(affine.weight))
        , m_shift(valuesOf(affine.bias))
        , m_epsilon(epsilon)
    {
    }

    kernels::Normalisation view() const { return {m_gain.data(), m_shift.data(), m_epsilon}; }

private:
    std::vector<float> m_gain;
    std::vector<float> m_shift;
    float m_epsilon;
};

struct Layer {
    QuantisedMap queryKeyValue;
    QuantisedMap attentionOutput;
    Norm attentionNorm;
    QuantisedMap expansion;
    QuantisedMap contraction;
    Norm outputNorm;
    bool kept;
};

Layer quantised(const BertWeights &bert, const BertWeights::Layer &layer, std::span<const at::Tensor> inputs)
{
    using enum QuantisedMap::Inputs;
    const at::Tensor queryScale = layer.queryKeyValue.bias.clone().fill_(1);
    queryScale.narrow(0, 0, bert.width)
        .fill_(std::numbers::log2e * std::sqrt(static_cast<double>(bert.heads) / bert.width));
    const Affine scaled{layer.queryKeyValue.weight.mul(queryScale.unsqueeze(1)),
                        layer.queryKeyValue.bias.mul(queryScale)};
    return {{scaled, inputs[0], Evened},
            {layer.attentionOutput, inputs[1], Evened},
            {layer.attentionNorm, bert.epsilon},
            {layer.expansion, inputs[2], Evened},
            {layer.contraction, inputs[3], AsTheyAre},
            {layer.outputNorm, bert.epsilon},
            layer.kept};
}

/// One thread's buffers for a block of tokens.
struct Workspace {
    explicit Workspace(std::size_t rowWidth)
        : width(rowWidth)
        , states(hwy::AllocateAligned<float>(BlockRows * width))
        , queryKeyValue(hwy::AllocateAligned<float>(BlockRows * width))
        , attended(hwy::AllocateAligned<float>(BlockRows * width))
        , sums(hwy::AllocateAligned<std::int32_t>(BlockRows * width))
        , bytes(hwy::AllocateAligned<std::uint8_t>(BlockRows * width))
    {
        std::fill_n(bytes.get(), BlockRows * width, 0);
    }

    template <typename Value>
    using Buffer = decltype(hwy::AllocateAligned<Value>(0));

    std::size_t width;
    Buffer<float> states;
    Buffer<float> queryKeyValue;
    Buffer<float> attended;
    Buffer<std::int32_t> sums;
    Buffer<std::uint8_t> bytes;
    std::array<kernels::RowScale, BlockRows> scales{};
};

/// Runs sequences end to end, with no padding, in blocks that fit the processor's cache. Each token has
/// its own scale and the sums are exact, so a result does not depend on the rest of the batch.
class Int8Encoder final : public Encoder
{
public:
    Int8Encoder(const BertWeights &bert, std::span<const TokenIds> calibration)
        : m_width(bert.width)
        , m_widestRow(std::max(bert.innerWidth, 3 * bert.width))
        , m_heads(bert.heads)
        , m_keptLayers(bert.keptLayers)
        , m_words(bert.words)
        , m_positions(valuesOf(bert.positions))
        , m_embeddingNorm(bert.embeddingNorm, bert.epsilon)
    {
        if (bert.width / bert.heads % kernels::WidthStep != 0 || bert.innerWidth % kernels::WidthStep != 0)
            throw std::runtime_error("This encoder's widths do not suit the int8 path. Use full precision.");
        if (calibration.empty())
            throw std::invalid_argument("The int8 encoder needs sequences to calibrate on.");
        constexpr std::size_t MapsInLayer = 4;
        const std::vector<at::Tensor> inputs = recordMapInputs(bert, calibration);
        for (const auto &layer : bert.layers)
            m_layers.push_back(
                quantised(bert, layer, std::span(inputs).subspan(m_layers.size() * MapsInLayer)));
    }

    Rows<float> encode(std::span<const TokenIds> sequences) const override
    {
        checkSequences(sequences, m_words.size(0));
        thread_local Workspace workspace(m_widestRow);
        if (workspace.width < m_widestRow)
            workspace = Workspace(m_widestRow);

        Rows<float> means(sequences.size(), static_cast<std::size_t>(m_keptLayers) * m_width);
        for (std::size_t first = 0; first < sequences.size();) {
            std::size_t last = first;
            std::size_t tokens = 0;
            while (last < sequences.size() && tokens + sequences[last].size() <= BlockRows)
                tokens += sequences[last++].size();
            encodeBlock(sequences.subspan(first, last - first), workspace, means[first].data());
            first = last;
        }
        return means;
    }

    std::size_t batchTokens() const override { return BlockRows; }
    const char *numberFormat() const override { return "int8"; }

private:
    void encodeBlock(std::span<const TokenIds> block, Workspace &work, float *means) const
    {
        const int rows = embed(block, work.states.get());
        for (const Layer &layer : m_layers) {
            run(layer, block, rows, work);
            if (layer.kept) {
                average(block, work.states.get(), means);
                means += m_width;
            }
        }
    }

    int embed(std::span<const TokenIds> block, float *states) const
    {
        const auto *const words = m_words.const_data_ptr<float>();
        std::ptrdiff_t rows = 0;
        for (const TokenIds &ids : block) {
            const float *position = m_positions.data();
            for (const std::ptrdiff_t id : ids) {
                std::transform(position, position + m_width, words + id * m_width, states + rows++ * m_width,
                               std::plus());
                position += m_width;
            }
        }
        kernels::normalise(states, static_cast<int>(rows), m_width, m_embeddingNorm.view());
        return static_cast<int>(rows);
    }

    void run(const Layer &layer, std::span<const TokenIds> block, int rows, Workspace &work) const
    {
        const kernels::QuantisedRows bytes{work.bytes.get(), work.scales.data()};
        const auto product = [&](const QuantisedMap &map, const float *input) {
            kernels::quantise(input, map.evening(), rows, m_width, bytes);
            return map.apply(bytes, rows, work.sums.get());
        };
        float *const states = work.states.get();

        kernels::dequantise(product(layer.queryKeyValue, states), work.queryKeyValue.get());
        std::ptrdiff_t offset = 0;
        for (const TokenIds &ids : block) {
            kernels::attend(work.queryKeyValue.get() + 3 * offset, static_cast<int>(ids.size()), m_width,
                            m_heads, work.attended.get() + offset);
            offset += std::ssize(ids) * m_width;
        }
        kernels::addAndNormalise(product(layer.attentionOutput, work.attended.get()), states,
                                 layer.attentionNorm.view());
        kernels::activate(product(layer.expansion, states), bytes);
        kernels::addAndNormalise(layer.contraction.apply(bytes, rows, work.sums.get()), states,
                                 layer.outputNorm.view());
    }

    void average(std::span<const TokenIds> block, const float *states, float *mean) const
    {
        for (const TokenIds &ids : block) {
            const float share = 1 / static_cast<float>(ids.size());
            for (std::size_t token = 0; token < ids.size(); ++token, states += m_width)
                std::transform(mean, mean + m_width, states, mean,
                               [=](float sum, float value) { return sum + share * value; });
            mean += static_cast<std::ptrdiff_t>(m_keptLayers) * m_width;
        }
    }

    int m_width;
    std::size_t m_widestRow;
    int m_heads;
    int m_keptLayers;
    at::Tensor m_words;
    std::vector<float> m_positions;
    Norm m_embeddingNorm;
    std::vector<Layer> m_layers;
};

} // namespace

std::unique_ptr<Encoder> makeInt8Encoder(const BertWeights &weights, std::span<const TokenIds> calibration)
{
    return std::make_unique<Int8Encoder>(weights, calibration);
}

} // namespace copydesk::models
