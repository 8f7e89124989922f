#include "models/tensors/parameters.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/zeros.h>
#include <c10/core/GradMode.h>

namespace copydesk::models {
namespace {

/// LibTorch's fused kernel is several times faster than torch::optim::AdamW on small networks.
class AdamW
{
public:
    void add(const at::Tensor &parameter)
    {
        m_parameters.push_back(parameter);
        m_means.push_back(parameter.new_zeros(parameter.sizes()));
        m_squares.push_back(parameter.new_zeros(parameter.sizes()));
        m_steps = m_steps.to(parameter.device());
    }

    void step(double learningRate, double weightDecay)
    {
        const c10::NoGradGuard noGradients;
        std::vector<at::Tensor> gradients;
        gradients.reserve(m_parameters.size());
        for (const at::Tensor &parameter : m_parameters)
            gradients.push_back(std::exchange(parameter.mutable_grad(), {}));
        const std::vector steps(m_parameters.size(), m_steps.add_(1));
        at::_fused_adamw_(m_parameters, gradients, m_means, m_squares, {}, steps, learningRate, /*beta1=*/0.9,
                          /*beta2=*/0.999, weightDecay, /*eps=*/1e-8, /*amsgrad=*/false, /*maximize=*/false);
    }

private:
    std::vector<at::Tensor> m_parameters;
    std::vector<at::Tensor> m_means;
    std::vector<at::Tensor> m_squares;
    at::Tensor m_steps = at::zeros({});
};

} // namespace

Parameters::Parameters(NamedTensors tensors)
    : m_tensors(std::move(tensors))
{
}

const at::Tensor &Parameters::operator[](const std::string &name) const
{
    const auto found = m_tensors.find(name);
    if (found == m_tensors.end())
        throw std::runtime_error("The model's weights lack " + name + ".");
    return found->second;
}

void Parameters::addLinear(const std::string &name, std::int64_t inputs, std::int64_t outputs,
                           at::Generator &random, double gain)
{
    const double bound = gain / std::sqrt(inputs);
    set(name + ".weight", at::empty({outputs, inputs}).uniform_(-bound, bound, random).requires_grad_());
    set(name + ".bias", at::zeros({outputs}).requires_grad_());
}

at::Tensor Parameters::linear(const std::string &name, const at::Tensor &input) const
{
    return at::linear(input, (*this)[name + ".weight"], (*this)[name + ".bias"]);
}

void Parameters::addScaling(const std::string &name, const at::Tensor &sample)
{
    const at::Tensor spread = sample.std({0}, /*unbiased=*/false);
    set(name + ".mean", sample.mean(0));
    set(name + ".factor", spread.reciprocal().masked_fill(spread.lt(1e-6), 0));
}

at::Tensor Parameters::standardised(const std::string &name, const at::Tensor &input) const
{
    constexpr double Bound = 5;
    return input.sub((*this)[name + ".mean"]).mul_((*this)[name + ".factor"]).clamp_(-Bound, Bound);
}

void Parameters::fit(const Schedule &schedule, const std::function<at::Tensor()> &lossOfNextBatch)
{
    constexpr double WarmUpSteps = 20;
    AdamW weights;
    AdamW biases;
    for (const auto &[name, tensor] : m_tensors) {
        if (tensor.requires_grad())
            (tensor.dim() > 1 ? weights : biases).add(tensor);
    }
    for (int step = 0; step < schedule.steps; ++step) {
        const double rate =
            schedule.isSteady
                ? schedule.learningRate
                : schedule.learningRate
                      * std::min((step + 1) / WarmUpSteps, 1 - static_cast<double>(step) / schedule.steps);
        lossOfNextBatch().backward();
        weights.step(rate, schedule.weightDecay);
        biases.step(rate, 0);
    }
    for (auto &[name, tensor] : m_tensors)
        tensor = asStored(tensor.detach()).to(at::kFloat);
}

at::Generator seededGenerator(std::uint64_t seed)
{
    return at::detail::createCPUGenerator(seed);
}

at::Tensor dropOut(const at::Tensor &values, double share, at::Generator &random)
{
    return values.mul(at::empty(values.sizes()).uniform_(0, 1, random).gt_(share).div_(1 - share));
}

} // namespace copydesk::models
