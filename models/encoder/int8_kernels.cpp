#include "models/encoder/int8_kernels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

// Highway compiles this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "models/encoder/int8_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/aligned_allocator.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace copydesk::models::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Index = std::ptrdiff_t;
using Floats = hn::CappedTag<float, 16>;
using Vector = hn::Vec<Floats>;
constexpr Floats F;
constexpr auto Lanes = static_cast<Index>(hn::MaxLanes(F));

/// Room for the calling thread, aligned so that no vector straddles two cache lines.
float *scratchFor(std::size_t count)
{
    struct alignas(HWY_ALIGNMENT) Line {
        std::array<float, HWY_ALIGNMENT / sizeof(float)> values;
    };
    thread_local std::vector<Line> lines;
    lines.resize(std::max(lines.size(), count * sizeof(float) / sizeof(Line) + 1));
    return reinterpret_cast<float *>(lines.data());
}

HWY_INLINE Vector all(float value)
{
    return hn::Set(F, value);
}

HWY_INLINE Vector load(const float *from)
{
    return hn::LoadU(F, from);
}

HWY_INLINE Vector outputAt(const Product &product, Index row, Index column)
{
    const auto sums = hn::LoadU(hn::RebindToSigned<Floats>(), product.sums + row * product.width + column);
    const RowScale scale = product.rowScales[row];
    const Vector offset =
        hn::MulAdd(all(scale.low), load(product.columnTotals + column), load(product.bias + column));
    return hn::MulAdd(hn::ConvertTo(F, sums), load(product.columnSteps + column) * all(scale.step), offset);
}

/// Coefficients run from the highest power down.
template <std::size_t Terms>
HWY_INLINE Vector polynomial(const std::array<float, Terms> &coefficients, Vector x)
{
    Vector value = all(coefficients[0]);
#pragma GCC unroll 8
    for (std::size_t term = 1; term < Terms; ++term)
        value = hn::MulAdd(value, x, all(coefficients[term]));
    return value;
}

/// x·Φ(x), with Φ as a minimax polynomial. The error is under 0.0002, far below an int8 step.
HWY_INLINE Vector gelu(Vector x)
{
    constexpr std::array Slope{2.25902986e-08F, -1.58893304e-06F, 4.77659656e-05F, -8.12207323e-04F,
                               8.76378546e-03F, -6.45546152e-02F, 3.97870408e-01F};
    const Vector bounded = hn::Min(hn::Max(x, all(-4)), all(4));
    return x * hn::MulAdd(polynomial(Slope, bounded * bounded), bounded, all(0.5F));
}

/// For x of 0 or less, to five digits. It stops short of the subnormal numbers, which are slow.
HWY_INLINE Vector powerOfTwo(Vector x)
{
    // NOLINTNEXTLINE(modernize-use-std-numbers): fitted, so only near ln 2.
    constexpr std::array Fraction{9.5540483e-03F, 5.5870734e-02F, 2.4024700e-01F, 6.9312799e-01F,
                                  9.9999944e-01F};
    constexpr int MantissaBits = 23;
    x = hn::Max(x, all(-80));
    const auto whole = hn::NearestInt(x);
    const Vector fraction = polynomial(Fraction, x - hn::ConvertTo(F, whole));
    return hn::BitCast(F, hn::BitCast(hn::RebindToSigned<Floats>(), fraction)
                              + hn::ShiftLeft<MantissaBits>(whole));
}

/// `valueAt` gives a row's values by column, and `scratch` has room for them.
template <typename ValueAt>
HWY_INLINE RowScale quantiseRow(ValueAt valueAt, Index width, float *scratch, std::uint8_t *bytes)
{
    Vector lowest = all(0);
    Vector highest = all(0);
    for (Index column = 0; column < width; column += Lanes) {
        const Vector value = valueAt(column);
        hn::StoreU(value, F, scratch + column);
        lowest = hn::Min(lowest, value);
        highest = hn::Max(highest, value);
    }
    // Zero falls on a whole byte: most activations are near it, and would all be rounded the same way.
    const float least = hn::GetLane(hn::MinOfLanes(F, lowest));
    const float step = std::max((hn::GetLane(hn::MaxOfLanes(F, highest)) - least) / 254, 1e-12F);
    const float zero = std::ceil(-least / step);
    const hn::Rebind<std::uint8_t, Floats> byteLanes;
    for (Index column = 0; column < width; column += Lanes) {
        const auto rounded = hn::NearestInt(hn::MulAdd(load(scratch + column), all(1 / step), all(zero)));
        hn::StoreU(hn::DemoteTo(byteLanes, rounded), byteLanes, bytes + column);
    }
    return {-zero * step, step};
}

HWY_INLINE void normaliseRow(float *row, Index width, const Normalisation &norm)
{
    Vector sum = all(0);
    Vector squares = all(0);
    for (Index column = 0; column < width; column += Lanes) {
        const Vector value = load(row + column);
        sum += value;
        squares = hn::MulAdd(value, value, squares);
    }
    const Vector count = all(static_cast<float>(width));
    const Vector mean = hn::SumOfLanes(F, sum) / count;
    const Vector variance = hn::SumOfLanes(F, squares) / count - mean * mean;
    const Vector inverseSpread = all(1) / hn::Sqrt(variance + all(norm.epsilon));
    for (Index column = 0; column < width; column += Lanes) {
        const Vector standard = (load(row + column) - mean) * inverseSpread;
        hn::StoreU(hn::MulAdd(standard, load(norm.gain + column), load(norm.shift + column)), F,
                   row + column);
    }
}

/// Turns scores into unnormalised weights in place, and returns their sum.
HWY_INLINE Vector exponentiate(float *scores, Index tokens)
{
    Vector highest = all(scores[0]);
    for (Index key = 0; key < tokens; key += Lanes)
        highest = hn::Max(highest, load(scores + key));
    highest = hn::MaxOfLanes(F, highest);
    Vector sum = all(0);
    for (Index key = 0; key < tokens; key += Lanes) {
        const Vector weight =
            hn::IfThenElseZero(hn::FirstN(F, tokens - key), powerOfTwo(load(scores + key) - highest));
        hn::StoreU(weight, F, scores + key);
        sum += weight;
    }
    return hn::SumOfLanes(F, sum);
}

/// out[column][token] = rows[token][column], four tokens at a time. The last token is repeated up to a
/// whole vector, where it cannot change a row's highest score.
HWY_INLINE void transpose(const float *rows, Index stride, Index tokens, Index columns, float *out,
                          Index outStride)
{
    using Four = float __attribute__((vector_size(16), aligned(4), may_alias));
    for (Index token = 0; token < (tokens + Lanes - 1) / Lanes * Lanes; token += 4) {
        for (Index column = 0; column < columns; column += 4) {
            const auto in = [&](Index row) {
                return *reinterpret_cast<const Four *>(rows + std::min(token + row, tokens - 1) * stride
                                                       + column);
            };
            const auto to = [&](Index row) {
                return reinterpret_cast<Four *>(out + (column + row) * outStride + token);
            };
            const Four low01 = __builtin_shufflevector(in(0), in(1), 0, 4, 1, 5);
            const Four low23 = __builtin_shufflevector(in(2), in(3), 0, 4, 1, 5);
            const Four high01 = __builtin_shufflevector(in(0), in(1), 2, 6, 3, 7);
            const Four high23 = __builtin_shufflevector(in(2), in(3), 2, 6, 3, 7);
            *to(0) = __builtin_shufflevector(low01, low23, 0, 1, 4, 5);
            *to(1) = __builtin_shufflevector(low01, low23, 2, 3, 6, 7);
            *to(2) = __builtin_shufflevector(high01, high23, 0, 1, 4, 5);
            *to(3) = __builtin_shufflevector(high01, high23, 2, 3, 6, 7);
        }
    }
}

/// Four rows at a time keep eight independent sums in flight.
constexpr Index Together = 4;
using FourRows = std::array<const float *, Together>;

/// out[r][c] = Σ left[r][k] · right[k][c], where `columns` is a multiple of two vectors.
HWY_INLINE void multiplyFourRows(const FourRows &left, Index depth, const float *right, Index rightStride,
                                 Index columns, float *out)
{
    for (Index column = 0; column < columns; column += 2 * Lanes) {
        std::array<Vector, 2 * Together> sums{};
        for (Index k = 0; k < depth; ++k) {
            const Vector first = load(right + k * rightStride + column);
            const Vector second = load(right + k * rightStride + column + Lanes);
#pragma GCC unroll 4
            for (Index row = 0; row < Together; ++row) {
                sums[2 * row] = hn::MulAdd(all(left[row][k]), first, sums[2 * row]);
                sums[2 * row + 1] = hn::MulAdd(all(left[row][k]), second, sums[2 * row + 1]);
            }
        }
#pragma GCC unroll 4
        for (Index row = 0; row < Together; ++row) {
            hn::StoreU(sums[2 * row], F, out + row * columns + column);
            hn::StoreU(sums[2 * row + 1], F, out + row * columns + column + Lanes);
        }
    }
}

void attendWithOneHead(const float *qkv, Index tokens, Index width, Index headWidth, float *out)
{
    const Index stride = 3 * width;
    const Index padded = (tokens + WidthStep - 1) / WidthStep * WidthStep;
    float *const keys = scratchFor((headWidth + Together) * padded + Together * headWidth);
    float *const scores = keys + headWidth * padded;
    float *const mixed = scores + Together * padded;

    transpose(qkv + width, stride, tokens, headWidth, keys, padded);
    for (Index first = 0; first < tokens; first += Together) {
        FourRows queries{};
        FourRows weights{};
        for (Index row = 0; row < Together; ++row) {
            queries[row] = qkv + std::min(first + row, tokens - 1) * stride;
            weights[row] = scores + row * padded;
        }
        multiplyFourRows(queries, headWidth, keys, padded, padded, scores);
        std::array<Vector, Together> totals{};
        for (Index row = 0; row < Together; ++row)
            totals[row] = exponentiate(scores + row * padded, tokens);
        multiplyFourRows(weights, tokens, qkv + 2 * width, stride, headWidth, mixed);
        for (Index row = 0; row < std::min(Together, tokens - first); ++row) {
            for (Index k = 0; k < headWidth; k += Lanes)
                hn::StoreU(load(mixed + row * headWidth + k) / totals[row], F,
                           out + (first + row) * width + k);
        }
    }
}

void quantiseRows(const float *values, Evening evening, int rows, int width, QuantisedRows out)
{
    float *const scratch = scratchFor(width);
    for (Index row = 0; row < rows; ++row) {
        const auto valueAt = [&](Index column) HWY_ATTR {
            return (load(values + row * width + column) - load(evening.centre + column))
                   * load(evening.factor + column);
        };
        out.scales[row] = quantiseRow(valueAt, width, scratch, out.bytes + row * width);
    }
}

void dequantiseRows(Product product, float *out)
{
    for (Index row = 0; row < product.rows; ++row) {
        for (Index column = 0; column < product.width; column += Lanes)
            hn::StoreU(outputAt(product, row, column), F, out + row * product.width + column);
    }
}

void activateRows(Product product, QuantisedRows out)
{
    float *const scratch = scratchFor(product.width);
    for (Index row = 0; row < product.rows; ++row) {
        const auto valueAt = [&](Index column) HWY_ATTR { return gelu(outputAt(product, row, column)); };
        out.scales[row] = quantiseRow(valueAt, product.width, scratch, out.bytes + row * product.width);
    }
}

void normaliseRows(float *states, int rows, int width, Normalisation norm)
{
    for (Index row = 0; row < rows; ++row)
        normaliseRow(states + row * width, width, norm);
}

void addAndNormaliseRows(Product product, float *states, Normalisation norm)
{
    for (Index row = 0; row < product.rows; ++row) {
        float *const state = states + row * product.width;
        for (Index column = 0; column < product.width; column += Lanes)
            hn::StoreU(load(state + column) + outputAt(product, row, column), F, state + column);
        normaliseRow(state, product.width, norm);
    }
}

void attendWithAllHeads(const float *qkv, int tokens, int width, int heads, float *out)
{
    const Index headWidth = width / heads;
    for (Index head = 0; head < heads; ++head)
        attendWithOneHead(qkv + head * headWidth, tokens, width, headWidth, out + head * headWidth);
}

} // namespace
} // namespace copydesk::models::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace copydesk::models::kernels {

HWY_EXPORT(quantiseRows);
HWY_EXPORT(dequantiseRows);
HWY_EXPORT(activateRows);
HWY_EXPORT(normaliseRows);
HWY_EXPORT(addAndNormaliseRows);
HWY_EXPORT(attendWithAllHeads);

void quantise(const float *values, Evening evening, int rows, int width, QuantisedRows out)
{
    HWY_DYNAMIC_DISPATCH(quantiseRows)(values, evening, rows, width, out);
}

void dequantise(const Product &product, float *out)
{
    HWY_DYNAMIC_DISPATCH(dequantiseRows)(product, out);
}

void activate(const Product &product, QuantisedRows out)
{
    HWY_DYNAMIC_DISPATCH(activateRows)(product, out);
}

void normalise(float *states, int rows, int width, const Normalisation &norm)
{
    HWY_DYNAMIC_DISPATCH(normaliseRows)(states, rows, width, norm);
}

void addAndNormalise(const Product &product, float *states, const Normalisation &norm)
{
    HWY_DYNAMIC_DISPATCH(addAndNormaliseRows)(product, states, norm);
}

void attend(const float *qkv, int tokens, int width, int heads, float *out)
{
    HWY_DYNAMIC_DISPATCH(attendWithAllHeads)(qkv, tokens, width, heads, out);
}

} // namespace copydesk::models::kernels
#endif
