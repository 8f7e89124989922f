#include "models/aspects/correction.h"

#include "models/aspects/towers.h"
#include "models/device.h"
#include "models/tensors/conversions.h"

#include <ATen/TensorOperators.h>
#include <ATen/ops/linalg_svd.h>
#include <ATen/ops/zeros.h>
#include <c10/core/GradMode.h>

#include <algorithm>

namespace copydesk::models {
namespace {

/// A linear function of the hidden units, and how far each article's own target pulls it.
struct LinearPart {
    at::Tensor weights;
    double bias = 0;
    at::Tensor leverages;
};

double scalarOf(const at::Tensor &tensor)
{
    return tensor.item<double>();
}

/// Fits the misses by a shift and a multiple of the scores, which are `scoreWeights` times the centred
/// hidden units.
LinearPart fitShiftAndScale(const at::Tensor &scores, const at::Tensor &scoreWeights,
                            const at::Tensor &misses)
{
    // Each prior is worth so many articles, or squared points, that agree with the original network.
    constexpr double ShiftPrior = 1;
    constexpr double ScalePrior = 30;
    // A score must still fall when a story is damaged, whatever a few ratings say.
    constexpr double LeastScale = 0.8;
    constexpr double MostScale = 1.6;

    const double count = static_cast<double>(scores.numel()) + ShiftPrior;
    const double squares = scalarOf(scores.dot(scores)) + ScalePrior;
    const double scale = std::clamp(1 + scalarOf(scores.dot(misses)) / squares, LeastScale, MostScale);
    return {scoreWeights * (scale - 1), scalarOf(misses.sum()) / count,
            scores.square() / squares + 1 / count};
}

/// Ridge regression at the strongest penalty that is about as good as any when one article is left out.
/// `leverages` are those of what has been fitted already.
LinearPart fitRidgeByLeavingOut(const at::Tensor &predictors, const at::Tensor &misses,
                                const at::Tensor &leverages)
{
    // A penalty is counted in articles, and the weakest keeps harmless edits harmless.
    constexpr double WeakestPenalty = 3;
    constexpr int Penalties = 9;
    constexpr double Tolerance = 1.005;

    const auto [left, singular, right] = at::linalg_svd(predictors, /*full_matrices=*/false);
    const at::Tensor variances = singular.square();
    const at::Tensor leftSquares = left.square();
    const at::Tensor projections = left.t().mv(misses);
    const double typicalSquare =
        std::max(scalarOf(variances.sum()) / static_cast<double>(misses.numel()), 1e-9);

    LinearPart best{at::zeros({predictors.size(1)}), 0, leverages};
    double bestError = scalarOf((misses / (1 - leverages)).square().mean());
    for (int step = Penalties - 1; step >= 0; --step) {
        const at::Tensor damping =
            (variances + std::ldexp(WeakestPenalty * typicalSquare, step)).reciprocal();
        const at::Tensor kept = variances * damping;
        const at::Tensor pulls = leverages + leftSquares.mv(kept);
        const double error = scalarOf(((misses - left.mv(kept * projections)) / (1 - pulls)).square().mean());
        if (error * Tolerance < bestError) {
            bestError = error;
            best = {right.t().mv(singular * damping * projections), 0, pulls};
        }
    }
    return best;
}

/// The change to a rating, in points, as a function of its tower's hidden units.
LinearPart fitChange(const at::Tensor &hidden, const at::Tensor &scoreWeights, const at::Tensor &misses)
{
    const at::Tensor centre = hidden.mean(0);
    const at::Tensor centred = hidden - centre;
    const at::Tensor scores = centred.mv(scoreWeights);
    const LinearPart affine = fitShiftAndScale(scores, scoreWeights, misses);

    // The ridge sees only what the score does not explain, or it could undo the bound on the scale.
    const at::Tensor explained = centred.t().mv(scores) / std::max(scalarOf(scores.dot(scores)), 1e-6);
    const LinearPart ridge =
        fitRidgeByLeavingOut(centred - scores.outer(explained),
                             misses - centred.mv(affine.weights) - affine.bias, affine.leverages);
    const at::Tensor weights = affine.weights + ridge.weights - scoreWeights * explained.dot(ridge.weights);
    return {weights, affine.bias - scalarOf(weights.dot(centre)), ridge.leverages};
}

} // namespace

struct Correction::State {
    Parameters net;
    std::array<at::Tensor, TowerCount> hidden; ///< [articles, units]
};

Correction::Correction(const AspectNetwork &base, const std::vector<const Summary *> &articles)
    : m_state(std::make_unique<State>(State{base.parameters(), {}}))
{
    computeOnThisThread();
    const c10::NoGradGuard noGradients;
    for (std::size_t tower = 0; tower < TowerCount; ++tower)
        m_state->hidden.at(tower) = hiddenUnitsOf(m_state->net, tower, articles);
}

Correction::~Correction() = default;

Correction::Fit Correction::learn(std::size_t rating, std::span<const float> targets)
{
    computeOnThisThread();
    const c10::NoGradGuard noGradients;
    Parameters &net = m_state->net;
    const auto row = static_cast<std::int64_t>(rating);
    const auto tower = static_cast<std::size_t>(scalarOf(net["towers"][row]));
    const std::string layer = outputLayerOf(tower);
    const at::Tensor &hidden = m_state->hidden.at(tower);
    const double spread = scalarOf(net["ratings.spread"][row]);
    const auto scoresNow = [&] {
        return net.linear(layer, hidden).select(1, row) * spread + net["ratings.mean"][row];
    };

    const at::Tensor wanted = tensorOf(targets);
    const at::Tensor known = wanted.isfinite().nonzero().flatten();
    if (known.numel() == 0)
        return {valuesOf(scoresNow()), valuesOf(scoresNow())};
    const LinearPart change = fitChange(hidden.index_select(0, known), net[layer + ".weight"][row] * spread,
                                        (wanted - scoresNow()).index_select(0, known));

    const at::Tensor weights = net[layer + ".weight"].clone(); // The original network shares its tensors.
    const at::Tensor biases = net[layer + ".bias"].clone();
    weights[row].add_(change.weights / spread);
    biases[row].add_(change.bias / spread);
    net.set(layer + ".weight", asStored(weights).to(at::kFloat));
    net.set(layer + ".bias", biases);

    const at::Tensor fitted = scoresNow();
    const at::Tensor misses = (wanted - fitted).index_select(0, known) / (1 - change.leverages);
    return {valuesOf(fitted), valuesOf(fitted.index_copy(0, known, wanted.index_select(0, known) - misses))};
}

AspectNetwork Correction::network() const
{
    return AspectNetwork(std::make_shared<Parameters>(m_state->net));
}

} // namespace copydesk::models
