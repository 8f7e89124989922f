#pragma once

#include "models/rows.h"

#include <cstdint>

namespace copydesk::models {

struct SparseEntry {
    std::uint32_t column = 0;
    float value = 0;
};
using SparseRow = std::vector<SparseEntry>;

/// Ridge regression on rows of unit length that are mostly zeros, such as tf-idf. Where fitRidge's time
/// grows with the cube of the rows, this one's grows with the entries that are not zero.
class SparseRidge
{
public:
    static constexpr std::size_t MostResponses = 16;

    /// Fits each column of `responses`, with the λ that is best on rows held back from these.
    SparseRidge(std::span<const SparseRow> rows, std::size_t columns, const Rows<float> &responses);

    /// A value for each response.
    std::vector<double> predict(const SparseRow &row) const;

private:
    Rows<float> m_weights; ///< A row for each column, then the intercepts.
    std::size_t m_responses;
};

} // namespace copydesk::models
