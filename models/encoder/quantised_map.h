#pragma once

#include "models/encoder/bert_weights.h"
#include "models/encoder/int8_kernels.h"
#include "models/encoder/int8_product.h"

namespace copydesk::models {

/// A linear map with int8 weights, one step for each output.
class QuantisedMap
{
public:
    enum class Inputs : std::uint8_t {
        Evened, ///< Quantised through evening().
        AsTheyAre,
    };

    /// `typicalInputs` is [tokens, inputs]. The bias is corrected so that rounding the weights does not
    /// shift the output for their mean: such a shift would survive averaging over an article.
    QuantisedMap(const BertWeights::Affine &map, const at::Tensor &typicalInputs, Inputs inputs);

    kernels::Evening evening() const { return {m_centre.data(), m_factor.data()}; }

    /// `sums` receives the integers that the result points to.
    kernels::Product apply(kernels::QuantisedRows input, int rows, std::int32_t *sums) const;

private:
    Int8Product m_product;
    std::vector<float> m_centre;
    std::vector<float> m_factor;
    std::vector<float> m_steps;
    std::vector<float> m_totals;
    std::vector<float> m_bias;
};

} // namespace copydesk::models
