#pragma once

#include "models/tensors/tensor_file.h"

#include <ATen/core/Generator.h>

#include <functional>

namespace copydesk::models {

/// A network's tensors by name. Networks are plain functions of these, so saving one is saving the map.
class Parameters
{
public:
    Parameters() = default;
    explicit Parameters(NamedTensors tensors);

    const NamedTensors &tensors() const { return m_tensors; }

    /// Throws std::runtime_error if there is none.
    const at::Tensor &operator[](const std::string &name) const;
    void set(const std::string &name, const at::Tensor &tensor) { m_tensors[name] = tensor; }

    /// Adds a trainable linear map. A `gain` under 1 starts it smaller than usual.
    void addLinear(const std::string &name, std::int64_t inputs, std::int64_t outputs, at::Generator &random,
                   double gain = 1);
    at::Tensor linear(const std::string &name, const at::Tensor &input) const;

    /// Adds the mean and spread of each column of `sample`.
    void addScaling(const std::string &name, const at::Tensor &sample);
    /// Bounded, so that one freak value cannot carry a score off.
    at::Tensor standardised(const std::string &name, const at::Tensor &input) const;

    struct Schedule {
        int steps = 0;
        double learningRate = 0;
        double weightDecay = 0;
        bool isSteady = false; ///< Keeps the rate as it is throughout.
    };

    /// Minimises the loss with AdamW, at a rate that warms up and then falls to zero. Afterwards the
    /// weights are frozen, and rounded as a model file rounds them.
    void fit(const Schedule &schedule, const std::function<at::Tensor()> &lossOfNextBatch);

private:
    NamedTensors m_tensors;
};

at::Generator seededGenerator(std::uint64_t seed);

/// Zeroes a share of the values and scales up the rest.
at::Tensor dropOut(const at::Tensor &values, double share, at::Generator &random);

} // namespace copydesk::models
