#include "models/encoder/quantised_map.h"

#include "models/tensors/conversions.h"

namespace copydesk::models {

QuantisedMap::QuantisedMap(const BertWeights::Affine &map, const at::Tensor &typicalInputs, Inputs inputs)
{
    const at::Tensor mean = typicalInputs.mean(0);
    at::Tensor centre = mean.new_zeros(mean.sizes());
    at::Tensor size = mean.new_ones(mean.sizes());
    if (inputs == Inputs::Evened) {
        // Dividing an input and multiplying its weights by one number leaves the product alone. This
        // choice shares the rounding equally between them (SmoothQuant, Xiao et al. 2023).
        centre = mean;
        size = typicalInputs.sub(mean)
                   .abs()
                   .amax(0)
                   .div(map.weight.abs().amax(0))
                   .nan_to_num(1)
                   .clamp(0.01, 100)
                   .sqrt();
    }

    const at::Tensor weights = map.weight.mul(size);
    const at::Tensor steps = weights.abs().amax(1).clamp_min(1e-12).div(Int8Product::largestWeight());
    const at::Tensor integers = weights.div_(steps.unsqueeze(1)).round_();
    const at::Tensor bytes = integers.to(at::kChar);

    m_product =
        Int8Product({bytes.const_data_ptr<std::int8_t>(), bytes.nbytes()}, static_cast<int>(bytes.size(1)));
    m_centre = valuesOf(centre);
    m_factor = valuesOf(size.reciprocal());
    m_steps = valuesOf(steps);
    m_totals = valuesOf(integers.sum(1).mul(steps));
    m_bias =
        valuesOf(map.bias.add(map.weight.mv(mean)).sub(integers.mv(mean.sub(centre).div(size)).mul(steps)));
}

kernels::Product QuantisedMap::apply(kernels::QuantisedRows input, int rows, std::int32_t *sums) const
{
    m_product.multiply(input.bytes, rows, sums);
    return {sums,
            input.scales,
            m_steps.data(),
            m_totals.data(),
            m_bias.data(),
            rows,
            static_cast<int>(m_bias.size())};
}

} // namespace copydesk::models
