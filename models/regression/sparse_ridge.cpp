#include "models/regression/sparse_ridge.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <experimental/simd>
#include <stdexcept>
#include <utility>

namespace copydesk::models {
namespace {

/// A number for each response. All are fitted in step, so that each entry is read once for all of them.
struct alignas(64) Responses : std::array<float, SparseRidge::MostResponses> {
    /// Nearly all the time goes here, and compilers do not vectorise it reliably by themselves.
    void add(const Responses &other, float factor)
    {
        using Lanes = std::experimental::native_simd<float>;
        constexpr auto Aligned = std::experimental::vector_aligned;
        for (std::size_t lane = 0; lane < size(); lane += Lanes::size())
            (Lanes(&(*this)[lane], Aligned) + factor * Lanes(&other[lane], Aligned))
                .copy_to(&(*this)[lane], Aligned);
    }

    void add(const Responses &other, const Responses &factors)
    {
        for (std::size_t lane = 0; lane < size(); ++lane)
            (*this)[lane] += factors[lane] * other[lane];
    }

    /// Zero where the divisor is, as for a response that is fitted already.
    Responses over(const Responses &divisors, float sign = 1) const
    {
        Responses ratios{};
        for (std::size_t lane = 0; lane < size(); ++lane)
            ratios[lane] = divisors[lane] > 1e-20F ? sign * (*this)[lane] / divisors[lane] : 0;
        return ratios;
    }
};
using ResponseRows = std::vector<Responses>;

Responses productOf(const ResponseRows &left, const ResponseRows &right)
{
    Responses total{};
    for (std::size_t row = 0; row < left.size(); ++row)
        total.add(left[row], right[row]);
    return total;
}

/// Returns the means that it took off.
Responses centre(ResponseRows &rows)
{
    Responses means{};
    for (const Responses &row : rows)
        means.add(row, 1.0F);
    for (float &total : means)
        total /= static_cast<float>(rows.size());
    for (Responses &row : rows)
        row.add(means, -1.0F);
    return means;
}

Responses weighted(const SparseRow &row, const ResponseRows &weights)
{
    Responses total = weights.back();
    for (const auto &[column, value] : row)
        total.add(weights[column], value);
    return total;
}

/// Solves (XXᵀ + λI) a = y, with X and y centred, by conjugate gradients. The weights are Xᵀa.
class DualRidge
{
public:
    DualRidge(std::vector<const SparseRow *> rows, std::size_t columns, ResponseRows responses)
        : m_rows(std::move(rows))
        , m_columns(columns)
        , m_responses(std::move(responses))
        , m_means(centre(m_responses))
    {
    }

    /// The weights, then the intercepts. It stops when the residual is `tolerance` of the responses.
    ResponseRows solve(const Responses &lambdas, float tolerance) const
    {
        constexpr int MostSteps = 200;
        ResponseRows duals(m_rows.size());
        ResponseRows residuals = m_responses;
        ResponseRows direction = residuals;
        const Responses atFirst = productOf(residuals, residuals);
        Responses left = atFirst;
        for (int step = 0; step < MostSteps && std::ranges::max(left.over(atFirst)) > tolerance * tolerance;
             ++step) {
            ResponseRows image = fitted(weightsOf(direction));
            centre(image);
            for (std::size_t row = 0; row < image.size(); ++row)
                image[row].add(direction[row], lambdas);
            const Responses curvature = productOf(direction, image);
            const Responses forward = left.over(curvature);
            const Responses back = left.over(curvature, -1);
            for (std::size_t row = 0; row < image.size(); ++row) {
                duals[row].add(direction[row], forward);
                residuals[row].add(image[row], back);
            }
            const Responses before = std::exchange(left, productOf(residuals, residuals));
            const Responses kept = left.over(before);
            for (std::size_t row = 0; row < image.size(); ++row) {
                const Responses old = std::exchange(direction[row], residuals[row]);
                direction[row].add(old, kept);
            }
        }
        ResponseRows weights = weightsOf(duals);
        ResponseRows values = fitted(weights);
        weights.back() = m_means;
        weights.back().add(centre(values), -1.0F);
        return weights;
    }

private:
    ResponseRows weightsOf(const ResponseRows &duals) const
    {
        ResponseRows weights(m_columns + 1);
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            for (const auto &[column, value] : *m_rows[row])
                weights[column].add(duals[row], value);
        }
        return weights;
    }

    ResponseRows fitted(const ResponseRows &weights) const
    {
        ResponseRows values;
        values.reserve(m_rows.size());
        for (const SparseRow *row : m_rows)
            values.push_back(weighted(*row, weights));
        return values;
    }

    std::vector<const SparseRow *> m_rows;
    std::size_t m_columns;
    ResponseRows m_responses;
    Responses m_means;
};

struct SparseSample {
    static constexpr std::size_t Parts = 5;

    std::span<const SparseRow> rows;
    std::size_t columns = 0;
    ResponseRows responses;

    /// Part number Parts has no rows.
    DualRidge without(std::size_t part) const
    {
        std::vector<const SparseRow *> kept;
        ResponseRows keptResponses;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (row % Parts != part) {
                kept.push_back(&rows[row]);
                keptResponses.push_back(responses[row]);
            }
        }
        return {kept, columns, keptResponses};
    }

    Responses squaredErrors(std::size_t part, const ResponseRows &weights) const
    {
        Responses total{};
        for (std::size_t row = part; row < rows.size(); row += Parts) {
            Responses miss = weighted(rows[row], weights);
            miss.add(responses[row], -1.0F);
            total.add(miss, miss);
        }
        return total;
    }

    Responses bestLambdas() const
    {
        constexpr std::size_t EnoughHeldBack = 500;
        const std::size_t parts = std::min(Parts, 1 + EnoughHeldBack * Parts / rows.size());
        Responses best{};
        Responses least{};
        least.fill(INFINITY);
        for (const float lambda : {100.0F, 10.0F, 3.0F, 1.0F, 0.3F}) {
            Responses lambdas{};
            lambdas.fill(lambda);
            Responses errors{};
            for (std::size_t part = 0; part < parts && rows.size() > 1; ++part)
                errors.add(squaredErrors(part, without(part).solve(lambdas, 0.02F)), 1.0F);
            for (std::size_t lane = 0; lane < best.size(); ++lane) {
                if (errors[lane] < least[lane]) {
                    least[lane] = errors[lane];
                    best[lane] = lambda;
                }
            }
        }
        return best;
    }
};

} // namespace

SparseRidge::SparseRidge(std::span<const SparseRow> rows, std::size_t columns, const Rows<float> &responses)
    : m_responses(responses.columns())
{
    if (rows.empty() || rows.size() != responses.rows() || m_responses > MostResponses)
        throw std::invalid_argument(
            "A sparse ridge needs at least one row, and up to 16 responses for each.");
    SparseSample sample{rows, columns, ResponseRows(rows.size())};
    for (std::size_t row = 0; row < rows.size(); ++row)
        std::ranges::copy(responses[row], sample.responses[row].begin());
    for (const Responses &weights : sample.without(SparseSample::Parts).solve(sample.bestLambdas(), 0.002F))
        m_weights.append(std::span(weights).first(m_responses));
}

std::vector<double> SparseRidge::predict(const SparseRow &row) const
{
    const std::span<const float> intercepts = m_weights[m_weights.rows() - 1];
    std::vector<double> values(intercepts.begin(), intercepts.end());
    for (const auto &[column, value] : row) {
        for (std::size_t response = 0; response < m_responses; ++response)
            values[response] += value * m_weights[column][response];
    }
    return values;
}

} // namespace copydesk::models
