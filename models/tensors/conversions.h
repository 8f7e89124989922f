#pragma once

#include "models/rows.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/empty.h>

namespace copydesk::models {

inline std::vector<float> valuesOf(const at::Tensor &tensor)
{
    const at::Tensor values = tensor.detach().cpu().contiguous();
    return {values.const_data_ptr<float>(), values.const_data_ptr<float>() + values.numel()};
}

template <typename Number>
at::Tensor tensorOf(std::span<const Number> values)
{
    at::Tensor tensor = at::empty({std::ssize(values)}, c10::CppTypeToScalarType<Number>::value);
    std::ranges::copy(values, tensor.data_ptr<Number>());
    return tensor;
}

template <typename Number>
at::Tensor tensorOf(const std::vector<Number> &values)
{
    return tensorOf(std::span<const Number>(values));
}

inline at::Tensor tensorOf(const Rows<float> &rows)
{
    return tensorOf(rows.values())
        .view({static_cast<std::int64_t>(rows.rows()), static_cast<std::int64_t>(rows.columns())});
}

inline Rows<float> rowsOf(const at::Tensor &matrix)
{
    return {valuesOf(matrix), static_cast<std::size_t>(matrix.size(1))};
}

} // namespace copydesk::models
