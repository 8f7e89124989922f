#include "models/tensors/tensor_file.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/from_file.h>
#include <nlohmann/json.hpp>

#include <bit>

namespace copydesk::models {
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");
constexpr std::int64_t PrefixBytes = sizeof(std::int64_t);

const std::map<std::string, at::ScalarType> &floatTypes()
{
    static const std::map<std::string, at::ScalarType> types{
        {"F32", at::kFloat}, {"F16", at::kHalf}, {"BF16", at::kBFloat16}};
    return types;
}

NamedTensors tensorsIn(const at::Tensor &bytes)
{
    const auto headerLength = bytes.narrow(0, 0, PrefixBytes).view(at::kLong).item<std::int64_t>();
    const auto *const header = bytes.narrow(0, PrefixBytes, headerLength).const_data_ptr<std::uint8_t>();
    const at::Tensor data = bytes.slice(0, PrefixBytes + headerLength);
    const auto entries = nlohmann::json::parse(header, header + headerLength);

    NamedTensors tensors;
    for (const auto &[name, entry] : entries.items()) {
        const auto type = floatTypes().find(entry.value("dtype", ""));
        if (type == floatTypes().end())
            continue;
        const auto [start, end] = entry.at("data_offsets").get<std::array<std::int64_t, 2>>();
        at::Tensor values = data.narrow(0, start, end - start);
        if (values.storage_offset() % static_cast<std::int64_t>(at::elementSize(type->second)) != 0)
            values = values.clone();
        tensors[name] = values.view(type->second).view(entry.at("shape").get<std::vector<std::int64_t>>());
    }
    return tensors;
}

} // namespace

NamedTensors mapTensorFile(const std::filesystem::path &path)
{
    std::error_code failure;
    const auto size = static_cast<std::int64_t>(std::filesystem::file_size(path, failure));
    if (failure)
        throw std::runtime_error("Cannot read " + path.string() + ": " + failure.message() + ".");
    try {
        return tensorsIn(at::from_file(path.string(), /*shared=*/false, size, at::kByte));
    } catch (const std::exception &) {
        throw std::runtime_error(path.string() + " is damaged, or is not a safetensors file.");
    }
}

NamedTensors tensorsFromBytes(std::string_view bytes)
{
    const at::Tensor copy = at::empty({std::ssize(bytes)}, at::kByte);
    std::ranges::copy(bytes, static_cast<char *>(copy.data_ptr()));
    try {
        return tensorsIn(copy);
    } catch (const std::exception &) {
        throw std::runtime_error("The model's weights are damaged.");
    }
}

std::string tensorFileBytes(const NamedTensors &tensors)
{
    nlohmann::json entries;
    std::string data;
    for (const auto &[name, tensor] : tensors) {
        const at::Tensor values = tensor.detach().cpu().contiguous();
        const std::size_t start = data.size();
        data.append(static_cast<const char *>(values.const_data_ptr()), values.nbytes());
        entries[name] = {{"dtype", values.scalar_type() == at::kHalf ? "F16" : "F32"},
                         {"shape", values.sizes().vec()},
                         {"data_offsets", {start, data.size()}}};
    }
    std::string header = entries.dump();
    header.append((PrefixBytes - header.size() % PrefixBytes) % PrefixBytes, ' ');
    const auto length = std::bit_cast<std::array<char, PrefixBytes>>(header.size());
    return std::string(length.begin(), length.end()) + header + data;
}

at::Tensor floatTensor(const NamedTensors &tensors, const std::string &name, at::IntArrayRef shape)
{
    const auto found = tensors.find(name);
    if (found == tensors.end() || found->second.sizes() != shape)
        throw std::runtime_error("The weights do not fit the model: " + name
                                 + " is missing or has another shape.");
    return found->second.to(at::kFloat);
}

} // namespace copydesk::models
