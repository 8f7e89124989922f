#include "models/aspects/aspect_network.h"

#include "models/aspects/towers.h"
#include "models/device.h"
#include "models/tensors/conversions.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/stack.h>
#include <c10/core/InferenceMode.h>

namespace copydesk::models {
namespace {

at::Tensor standardisedBlock(const Parameters &net, std::size_t block, const Articles &articles)
{
    const std::vector<float> average = valuesOf(net[scalingName(block) + ".mean"]);
    Rows<float> rows;
    for (const Summary *article : articles) {
        const std::vector<float> &values = article->blocks.at(block);
        if (!values.empty() && values.size() != average.size())
            throw std::runtime_error("The model was trained on other features.");
        rows.append(values.empty() ? average : values);
    }
    return net.standardised(scalingName(block), tensorOf(rows));
}

} // namespace

const std::array<TowerDesign, TowerCount> &towerDesigns()
{
    static const std::array<TowerDesign, TowerCount> table{{
        {"body", {1, 1.5, 3, 0, 0, 0}, 0.35, 6, 128, 22, 1.5, 3, 9, 0},
        {"whole", {1, 1, 2, 0.45, 0.6, 0.6}, 0.4, 5, 128, 22, 1.5, 1.5, 0, 0},
        {"match", {0.4, 0.6, 0.6, 1, 2, 4}, 0.8, 5, 48, 20, 6, 1.2, 12, 0},
        {"headline", {0, 0, 0, 1, 2, 0}, 0.8, 6, 64, 12, 6, 0, 0, 2.5},
    }};
    return table;
}

std::string scalingName(std::size_t block)
{
    return "block" + std::to_string(block);
}

at::Tensor inputsOf(const Parameters &net, const std::vector<float> &gains, const Articles &articles)
{
    std::vector<at::Tensor> blocks;
    for (std::size_t block = 0; block < gains.size(); ++block) {
        if (gains[block] > 0)
            blocks.push_back(standardisedBlock(net, block, articles).mul_(gains[block]));
    }
    return at::cat(blocks, 1);
}

at::Tensor hiddenUnitsOf(const Parameters &net, std::size_t tower, const Articles &articles)
{
    const std::string &name = towerDesigns().at(tower).name;
    return at::gelu(net.linear(name + ".hidden", inputsOf(net, valuesOf(net[name + ".gains"]), articles)));
}

std::string outputLayerOf(std::size_t tower)
{
    return towerDesigns().at(tower).name + ".output";
}

AspectNetwork::AspectNetwork(std::shared_ptr<const Parameters> parameters)
    : m_parameters(std::move(parameters))
{
}

AspectNetwork::Prediction AspectNetwork::predict(const Summary &article) const
{
    computeOnThisThread();
    const c10::InferenceMode inference;
    const Parameters &net = *m_parameters;
    std::vector<at::Tensor> outputs;
    for (const TowerDesign &design : towerDesigns()) {
        const at::Tensor inputs = inputsOf(net, valuesOf(net[design.name + ".gains"]), {&article});
        const at::Tensor hidden =
            net[design.name + ".hidden.weight"].mv(inputs[0]).add_(net[design.name + ".hidden.bias"]);
        outputs.push_back(net.linear(design.name + ".output", at::gelu(hidden)));
    }
    const at::Tensor &towers = net["towers"];
    const auto parts = at::stack(outputs).tensor_split(at::IntArrayRef{towers.numel()}, 1);
    const at::Tensor ratings = parts[0].gather(0, towers.to(at::kLong).unsqueeze(0))[0];
    return {valuesOf(ratings.mul(net["ratings.spread"]).add(net["ratings.mean"])),
            valuesOf(parts[1][static_cast<int>(Tower::Body)].softmax(0))};
}

} // namespace copydesk::models
