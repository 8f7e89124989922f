#pragma once

#include "models/encoder/encoder.h"

#include <ATen/core/Tensor.h>

namespace copydesk::models {

/// A BERT model's weights as floats on the CPU, up to the last layer in use.
struct BertWeights {
    /// A linear map as [outputs, inputs], or a layer norm's gain.
    struct Affine {
        at::Tensor weight;
        at::Tensor bias;
    };

    struct Layer {
        Affine queryKeyValue;
        Affine attentionOutput;
        Affine attentionNorm;
        Affine expansion;
        Affine contraction;
        Affine outputNorm;
        bool kept = false;
    };

    int width = 0;
    int innerWidth = 0;
    int heads = 0;
    int keptLayers = 0;
    float epsilon = 0;
    at::Tensor words;
    at::Tensor positions; ///< With the embedding of the first token type added.
    Affine embeddingNorm;
    std::vector<Layer> layers;
};

BertWeights loadBertWeights(const EncoderOptions &options);

/// Throws std::invalid_argument unless every sequence has a usable length and known ids.
void checkSequences(std::span<const TokenIds> sequences, std::int64_t vocabularySize);

/// What each linear map is given, as [tokens, inputs], when the sequences are encoded in fp32.
/// There are four maps to a layer, in the order of Layer's members.
std::vector<at::Tensor> recordMapInputs(const BertWeights &weights, std::span<const TokenIds> sequences);

std::unique_ptr<Encoder> makeFloatEncoder(const BertWeights &weights, at::TensorOptions placement);
std::unique_ptr<Encoder> makeInt8Encoder(const BertWeights &weights, std::span<const TokenIds> calibration);

} // namespace copydesk::models
