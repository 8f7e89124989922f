#pragma once

#include "models/device.h"
#include "models/rows.h"

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace copydesk::models {

using TokenIds = std::vector<std::int32_t>;

enum class Precision : std::uint8_t {
    Fast, ///< int8 on the CPU where oneDNN is built in, and half precision on CUDA.
    Full, ///< fp32.
};

struct EncoderOptions {
    std::filesystem::path folder; ///< Holds a BERT model's config.json and model.safetensors.
    std::vector<int> layers; ///< Ascending, from 1: the layers whose states are kept. Later ones are not run.
    Device device = Device::Cpu;
    Precision precision = Precision::Fast;
    /// A few typical sequences of one length. int8 centres and scales each layer's inputs by them.
    std::vector<TokenIds> calibration;
};

/// A pretrained transformer that turns token sequences into vectors. Thread-safe.
class Encoder
{
public:
    /// The longest sequence, with its opening and closing tokens.
    static constexpr std::size_t MaxTokens = 128;

    /// Throws std::runtime_error if the files are missing or damaged, and OutOfDeviceMemory.
    static std::unique_ptr<Encoder> load(const EncoderOptions &options);
    virtual ~Encoder() = default;

    /// A row for each sequence: the mean state of its tokens at each kept layer, side by side.
    /// Throws OutOfDeviceMemory.
    virtual Rows<float> encode(std::span<const TokenIds> sequences) const = 0;

    /// How many tokens one call should be given for the best speed.
    virtual std::size_t batchTokens() const = 0;

    /// "int8", "fp16" or "fp32".
    virtual const char *numberFormat() const = 0;
};

} // namespace copydesk::models
