#include "models/encoder/encoder.h"

#include "models/encoder/bert_weights.h"

#include <algorithm>

namespace copydesk::models {

void checkSequences(std::span<const TokenIds> sequences, std::int64_t vocabularySize)
{
    const auto isKnown = [&](std::int32_t id) { return 0 <= id && id < vocabularySize; };
    for (const TokenIds &ids : sequences) {
        if (ids.empty() || ids.size() > Encoder::MaxTokens || !std::ranges::all_of(ids, isKnown))
            throw std::invalid_argument(
                "The encoder was given a sequence that is empty, too long or not in its vocabulary.");
    }
}

std::unique_ptr<Encoder> Encoder::load(const EncoderOptions &options)
{
    computeOnThisThread();
    const BertWeights weights = loadBertWeights(options);
    const bool fast = options.precision == Precision::Fast;
    if (options.device == Device::Cuda)
        return makeFloatEncoder(weights, at::TensorOptions(at::kCUDA).dtype(fast ? at::kHalf : at::kFloat));
#ifdef COPYDESK_HAS_INT8
    if (fast)
        return makeInt8Encoder(weights, options.calibration);
#endif
    return makeFloatEncoder(weights, at::kFloat);
}

} // namespace copydesk::models
