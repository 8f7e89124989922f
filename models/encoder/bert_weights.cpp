#include "models/encoder/bert_weights.h"

#include "models/tensors/tensor_file.h"

#include <ATen/ops/cat.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace copydesk::models {

BertWeights loadBertWeights(const EncoderOptions &options)
{
    const auto configPath = options.folder / "config.json";
    const auto config = nlohmann::json::parse(std::ifstream(configPath), nullptr, /*allow_exceptions=*/false);
    if (!config.is_object() || config.value("model_type", "") != "bert")
        throw std::runtime_error(configPath.string() + " is missing, or does not describe a BERT model.");
    if (options.layers.empty() || options.layers.front() < 1
        || options.layers.back() > config.at("num_hidden_layers"))
        throw std::runtime_error("The encoder does not have the layers that the model asks for.");

    BertWeights bert;
    bert.width = config.at("hidden_size");
    bert.innerWidth = config.at("intermediate_size");
    bert.heads = config.at("num_attention_heads");
    bert.epsilon = config.at("layer_norm_eps");

    const NamedTensors file = mapTensorFile(options.folder / "model.safetensors");
    const int width = bert.width;
    const auto affine = [&](const std::string &name, at::IntArrayRef shape) {
        return BertWeights::Affine{floatTensor(file, name + ".weight", shape),
                                   floatTensor(file, name + ".bias", {shape[0]})};
    };
    const auto table = [&](const std::string &name, const char *sizeKey) {
        return floatTensor(file, "embeddings." + name + "_embeddings.weight",
                           {config.at(sizeKey).get<int>(), width});
    };

    bert.words = table("word", "vocab_size");
    bert.positions = table("position", "max_position_embeddings")
                         .narrow(0, 0, Encoder::MaxTokens)
                         .add(table("token_type", "type_vocab_size")[0]);
    bert.embeddingNorm = affine("embeddings.LayerNorm", {width});
    for (int index = 0; index < options.layers.back(); ++index) {
        const std::string layer = "encoder.layer." + std::to_string(index) + ".";
        const auto query = affine(layer + "attention.self.query", {width, width});
        const auto key = affine(layer + "attention.self.key", {width, width});
        const auto value = affine(layer + "attention.self.value", {width, width});
        bert.layers.push_back({
            .queryKeyValue = {at::cat({query.weight, key.weight, value.weight}),
                              at::cat({query.bias, key.bias, value.bias})},
            .attentionOutput = affine(layer + "attention.output.dense", {width, width}),
            .attentionNorm = affine(layer + "attention.output.LayerNorm", {width}),
            .expansion = affine(layer + "intermediate.dense", {bert.innerWidth, width}),
            .contraction = affine(layer + "output.dense", {width, bert.innerWidth}),
            .outputNorm = affine(layer + "output.LayerNorm", {width}),
            .kept = std::ranges::count(options.layers, index + 1) > 0,
        });
        bert.keptLayers += bert.layers.back().kept ? 1 : 0;
    }
    return bert;
}

} // namespace copydesk::models
