#pragma once

#include <cstdint>

/// The steps between the int8 products, fused so that each row is read once. Every row (token) is worked
/// on alone, so its result cannot depend on its neighbours. Instructions are chosen at run time.
namespace copydesk::models::kernels {

/// Widths, and the width of an attention head, must be multiples of this.
inline constexpr int WidthStep = 32;

/// A quantised row stands for `low + step * byte`.
struct RowScale {
    float low;
    float step;
};

struct QuantisedRows {
    std::uint8_t *bytes;
    RowScale *scales;
};

/// Integer sums from a product, with what turns them back into numbers.
struct Product {
    const std::int32_t *sums;
    const RowScale *rowScales;
    const float *columnSteps;
    const float *columnTotals; ///< The sum of each output's weights, which multiplies a row's `low`.
    const float *bias;
    int rows;
    int width;
};

struct Normalisation {
    const float *gain;
    const float *shift;
    float epsilon;
};

/// Brings columns to a similar size, so that a few large ones do not use up a row's range.
struct Evening {
    const float *centre;
    const float *factor;
};

/// out = quantise((values − centre) · factor)
void quantise(const float *values, Evening evening, int rows, int width, QuantisedRows out);

void dequantise(const Product &product, float *out);

/// out = quantise(GELU(product))
void activate(const Product &product, QuantisedRows out);

/// states = LayerNorm(states)
void normalise(float *states, int rows, int width, const Normalisation &norm);

/// states = LayerNorm(states + product)
void addAndNormalise(const Product &product, float *states, const Normalisation &norm);

/// Self-attention within one sentence. Each row of `qkv` is a query, a key and a value. The query is
/// already scaled, and by log₂ e too, since the softmax is taken in powers of two.
void attend(const float *qkv, int tokens, int width, int heads, float *out);

} // namespace copydesk::models::kernels
