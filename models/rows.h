#pragma once

#include <cassert>
#include <span>
#include <vector>

namespace copydesk::models {

/// Rows of numbers, stored one after another.
template <typename Number>
class Rows
{
public:
    Rows() = default;
    Rows(std::size_t rows, std::size_t columns)
        : m_columns(columns)
        , m_values(rows * columns)
    {
    }

    Rows(std::vector<Number> values, std::size_t columns)
        : m_columns(columns)
        , m_values(std::move(values))
    {
    }

    std::size_t rows() const { return m_columns == 0 ? 0 : m_values.size() / m_columns; }
    std::size_t columns() const { return m_columns; }
    std::span<Number> operator[](std::size_t row)
    {
        return std::span(m_values).subspan(row * m_columns, m_columns);
    }
    std::span<const Number> operator[](std::size_t row) const
    {
        return values().subspan(row * m_columns, m_columns);
    }
    std::span<const Number> values() const { return m_values; }

    /// The first row sets the number of columns.
    template <typename Range>
    void append(const Range &row)
    {
        assert(m_values.empty() || std::size(row) == m_columns);
        m_columns = std::size(row);
        m_values.insert(m_values.end(), std::begin(row), std::end(row));
    }

private:
    std::size_t m_columns = 0;
    std::vector<Number> m_values;
};

using Matrix = Rows<double>;

} // namespace copydesk::models
