#include "models/dwell/dwell_regression.h"

#include "models/device.h"
#include "models/tensors/conversions.h"
#include "models/tensors/tensor_file.h"

#include <ATen/ops/cholesky_solve.h>
#include <ATen/ops/linalg_cholesky.h>
#include <ATen/ops/zeros.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace copydesk::models {
namespace {

constexpr std::array<const char *, DwellInput::PartCount> DwellPartNames{"headline", "body", "style",
                                                                         "length"};

/// The prior variance of each effect, beside the noise below. Length is one number, so it can be left free.
constexpr std::array<double, DwellInput::PartCount> DwellPartVariances{0.2, 0.1, 0.05, 2};

/// A story's q strays from what its text explains, more so with few visits. An archive's readers also
/// say less about tomorrow's than last week's do.
float noiseOf(const DwellLabel &label)
{
    constexpr double DaysToDouble = 3 * 365;
    return static_cast<float>((0.15 + 5 / label.visits) * (1 + label.ageInDays / DaysToDouble));
}

/// From 0 to 1, for each row of `a` with each of `b`. They hold standard scores.
at::Tensor closenessOf(const at::Tensor &a, const at::Tensor &b, const at::Tensor &squaresOfB)
{
    constexpr double Sharpness = 0.75;
    return a.mm(b.t())
        .mul_(2)
        .sub_(a.square().sum(1, true))
        .sub_(squaresOfB)
        .mul_(Sharpness / static_cast<double>(a.size(1)))
        .exp_();
}

/// The stories that have a part, and its values.
struct DwellPartRows {
    std::vector<std::int64_t> stories;
    Rows<float> values;

    static DwellPartRows of(std::span<const DwellInput> inputs, std::size_t part, std::size_t width = 0)
    {
        DwellPartRows rows;
        for (std::int64_t story = 0; story < std::ssize(inputs); ++story) {
            const std::vector<float> &values = inputs[story].parts.at(part);
            width = width == 0 ? values.size() : width;
            if (!values.empty() && values.size() == width) {
                rows.stories.push_back(story);
                rows.values.append(values);
            }
        }
        return rows;
    }
};

struct DwellEffect {
    at::Tensor mean;
    at::Tensor scale;
    at::Tensor points; ///< The stories that it was fitted on, as standard scores.
    at::Tensor weights;
    at::Tensor offset;
    // These follow from the points.
    at::Tensor squares;
    at::Tensor lowest;
    at::Tensor highest;

    void setPoints(const at::Tensor &scores)
    {
        points = asStored(scores).to(at::kFloat); // So that saving changes nothing.
        squares = points.square().sum(1);
        lowest = points.amin(0);
        highest = points.amax(0);
    }

    /// Beyond the longest story that it knows, the effect stays as it is there.
    at::Tensor of(const at::Tensor &values) const
    {
        return closenessOf(values.sub(mean).div_(scale).clamp_(lowest, highest), points, squares)
            .mv(weights)
            .sub_(offset);
    }
};

/// The median leaves the least absolute error, which is the paper's loss.
float weightedMedian(const std::vector<float> &values, const std::vector<float> &noises)
{
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return values[index]; });
    double half = 0;
    for (const float noise : noises)
        half += 0.5 / noise;
    for (const std::size_t index : order) {
        half -= 1 / noises[index];
        if (half <= 0)
            return values[index];
    }
    return 0;
}

} // namespace

struct DwellRegression::Effects {
    float level = 0;
    std::array<std::optional<DwellEffect>, DwellInput::PartCount> parts;
};

DwellRegression DwellRegression::fit(std::span<const DwellInput> inputs, std::span<const DwellLabel> labels,
                                     double flexibility)
{
    constexpr std::size_t FewestStories = 8;
    constexpr double AgeVariance = 0.05;
    computeOnThisThread();

    std::vector<float> qs;
    std::vector<float> noises;
    Rows<float> logAges;
    for (const DwellLabel &label : labels) {
        qs.push_back(static_cast<float>(label.q));
        noises.push_back(noiseOf(label));
        logAges.append(std::array{static_cast<float>(0.8 * std::log(30 + label.ageInDays))});
    }
    // Stories of one age are read alike whatever they say. That is allowed for here, and not predicted.
    const at::Tensor ages = tensorOf(logAges);
    const at::Tensor covariance = closenessOf(ages, ages, ages.square().sum(1)).mul_(AgeVariance).add_(1);
    covariance.diagonal().add_(tensorOf(noises));

    const auto varianceOf = [&](std::size_t part) {
        return DwellPartVariances.at(part) * (part == DwellInput::Length ? 1 : flexibility);
    };
    auto effects = std::make_shared<Effects>();
    std::array<at::Tensor, DwellInput::PartCount> stories;
    std::array<at::Tensor, DwellInput::PartCount> meanCloseness;
    for (std::size_t part = 0; part < DwellInput::PartCount; ++part) {
        const DwellPartRows rows = DwellPartRows::of(inputs, part);
        if (rows.stories.size() < FewestStories)
            continue;
        const at::Tensor values = tensorOf(rows.values);
        DwellEffect &effect =
            effects->parts.at(part).emplace(DwellEffect{values.mean(0), values.std(0, true).add_(1e-3)});
        effect.setPoints(values.sub(effect.mean).div_(effect.scale));

        const at::Tensor closeness = closenessOf(effect.points, effect.points, effect.squares);
        const at::Tensor &means = meanCloseness.at(part) = closeness.mean(0);
        closeness.sub_(means).sub_(means.unsqueeze(1)).add_(means.mean()).mul_(varianceOf(part));
        const at::Tensor &which = stories.at(part) = tensorOf(rows.stories);
        if (rows.stories.size() == inputs.size()) // As is usual, and far quicker.
            covariance.add_(closeness);
        else
            covariance.index_add_(
                0, which, at::zeros({which.size(0), covariance.size(1)}).index_add_(1, which, closeness));
    }

    const at::Tensor q = tensorOf(qs);
    const at::Tensor duals =
        at::cholesky_solve(q.sub(q.mean()).unsqueeze(1), at::linalg_cholesky(covariance)).squeeze(1);
    for (std::size_t part = 0; part < DwellInput::PartCount; ++part) {
        if (auto &effect = effects->parts.at(part)) {
            const at::Tensor own = duals.index_select(0, stories.at(part));
            effect->weights = own.sub(own.mean()).mul_(varianceOf(part));
            effect->offset = meanCloseness.at(part).dot(effect->weights).reshape({1});
        }
    }

    DwellRegression regression;
    regression.m_effects = effects;
    std::ranges::transform(qs, regression.predict(inputs), qs.begin(), [](float observed, double effect) {
        return observed - static_cast<float>(effect);
    });
    effects->level = weightedMedian(qs, noises);
    return regression;
}

std::vector<double> DwellRegression::predict(std::span<const DwellInput> inputs) const
{
    computeOnThisThread();
    std::vector<double> predictions(inputs.size(), m_effects->level);
    for (std::size_t part = 0; part < DwellInput::PartCount; ++part) {
        const auto &effect = m_effects->parts.at(part);
        const DwellPartRows rows =
            effect ? DwellPartRows::of(inputs, part, effect->points.size(1)) : DwellPartRows();
        if (!effect || rows.stories.empty())
            continue;
        for (std::size_t row = 0; const float value : valuesOf(effect->of(tensorOf(rows.values))))
            predictions[rows.stories[row++]] += value;
    }
    return predictions;
}

bool DwellRegression::reads(DwellInput::Part part) const
{
    return m_effects->parts.at(part).has_value();
}

std::string DwellRegression::bytes() const
{
    NamedTensors tensors{{"level", tensorOf(std::vector{m_effects->level})}};
    for (std::size_t part = 0; part < DwellInput::PartCount; ++part) {
        if (const auto &effect = m_effects->parts.at(part)) {
            const std::string name = DwellPartNames.at(part);
            tensors.insert({{name + ".mean", effect->mean},
                            {name + ".scale", effect->scale},
                            {name + ".points", asStored(effect->points)},
                            {name + ".weights", effect->weights},
                            {name + ".offset", effect->offset}});
        }
    }
    return tensorFileBytes(tensors);
}

DwellRegression DwellRegression::fromBytes(std::string_view bytes)
{
    const NamedTensors tensors = tensorsFromBytes(bytes);
    const auto effects = std::make_shared<Effects>();
    effects->level = floatTensor(tensors, "level", {1}).item<float>();
    for (std::size_t part = 0; part < DwellInput::PartCount; ++part) {
        const std::string name = DwellPartNames.at(part);
        const auto points = tensors.find(name + ".points");
        if (points == tensors.end())
            continue;
        if (points->second.dim() != 2 || points->second.numel() == 0)
            throw std::runtime_error(name + ".points is not a matrix.");
        const std::int64_t count = points->second.size(0);
        const std::int64_t width = points->second.size(1);
        DwellEffect effect{.mean = floatTensor(tensors, name + ".mean", {width}),
                           .scale = floatTensor(tensors, name + ".scale", {width}),
                           .weights = floatTensor(tensors, name + ".weights", {count}),
                           .offset = floatTensor(tensors, name + ".offset", {1})};
        effect.setPoints(points->second);
        effects->parts.at(part) = effect;
    }
    DwellRegression regression;
    regression.m_effects = effects;
    return regression;
}

} // namespace copydesk::models
