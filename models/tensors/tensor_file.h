#pragma once

#include <ATen/core/Tensor.h>

#include <filesystem>
#include <map>
#include <string>

namespace copydesk::models {

using NamedTensors = std::map<std::string, at::Tensor>;

/// Maps a safetensors file into memory, so that only the pages in use are ever read. Tensors that are
/// not floating-point are left out. Throws std::runtime_error if the file is missing or damaged.
NamedTensors mapTensorFile(const std::filesystem::path &path);

/// The same, from a copy of the bytes.
NamedTensors tensorsFromBytes(std::string_view bytes);

/// The bytes of a safetensors file. The tensors are float or half.
std::string tensorFileBytes(const NamedTensors &tensors);

/// Matrices are kept in half precision, which halves a model's size. Vectors, such as means, are not.
inline at::Tensor asStored(const at::Tensor &tensor)
{
    return tensor.dim() > 1 ? tensor.to(at::kHalf) : tensor;
}

/// The named tensor as floats. Throws std::runtime_error if it is absent or has another shape.
at::Tensor floatTensor(const NamedTensors &tensors, const std::string &name, at::IntArrayRef shape);

} // namespace copydesk::models
