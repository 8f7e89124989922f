#include "core/dwell/fitted_dwell.h"

#include "core/digest.h"
#include "core/json.h"
#include "core/parallel.h"
#include "core/statistics/statistics.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr auto DwellDescriptionPart = "fitted-dwell.json"_L1;
constexpr auto DwellWeightsPart = "fitted-dwell.safetensors"_L1;

std::vector<models::DwellInput> dwellInputsOf(DwellExamples examples)
{
    std::vector<models::DwellInput> inputs(examples.size());
    std::ranges::transform(examples, inputs.begin(), &DwellExample::input);
    return inputs;
}

models::DwellRegression dwellRegressionOf(DwellExamples examples, double flexibility)
{
    std::vector<models::DwellLabel> labels(examples.size());
    std::ranges::transform(examples, labels.begin(), [&](const DwellExample &example) {
        return models::DwellLabel{example.q, example.visits, examples.back().published - example.published};
    });
    return models::DwellRegression::fit(dwellInputsOf(examples), labels, flexibility);
}

/// By the absolute error on the latest fifth. The usual flexibility stays unless another is clearly better.
double chooseFlexibility(DwellExamples all)
{
    constexpr double Clearly = 0.99;
    // It is a prior variance, which more stories would not move, and a fit's time grows with their cube.
    constexpr std::size_t EnoughStories = 2000;
    const DwellExamples examples = all.last(std::min(all.size(), EnoughStories));
    const DwellExamples earlier = examples.first(examples.size() * 4 / 5);
    const DwellExamples later = examples.subspan(earlier.size());
    const auto errorWith = [&](double flexibility) {
        std::vector<double> errors = dwellRegressionOf(earlier, flexibility).predict(dwellInputsOf(later));
        std::ranges::transform(errors, later, errors.begin(), std::minus(), {}, &DwellExample::q);
        // The level drifts from month to month, which says nothing about flexibility.
        std::ranges::transform(errors, errors.begin(), [drift = quantile(errors, 0.5)](double error) {
            return std::abs(error - drift);
        });
        return mean(errors);
    };
    constexpr std::array Flexibilities{1.0, 0.1, 10.0};
    std::array<double, Flexibilities.size()> errors{};
    forEachInParallel(errors.size(),
                      [&](std::size_t index) { errors.at(index) = errorWith(Flexibilities.at(index)); });
    errors.front() *= Clearly;
    return Flexibilities.at(std::ranges::min_element(errors) - errors.begin());
}

} // namespace

FittedDwell FittedDwell::of(DwellExamples examples)
{
    FittedDwell fitted{dwellRegressionOf(examples, chooseFlexibility(examples))};
    std::vector<DwellShapes::Knot> stories;
    std::vector<models::DwellInput> inputs;
    for (const DwellExample &example : examples) {
        fitted.learnedTexts += shortDigest(example.textDigest);
        if (example.histogram) {
            stories.push_back({0, *example.histogram});
            inputs.push_back(example.input);
        }
    }
    for (std::size_t index = 0; const double q : fitted.qOf(inputs))
        stories[index++].q = q;
    fitted.shapes = DwellShapes::of(std::move(stories));
    return fitted;
}

std::vector<double> FittedDwell::qOf(std::span<const models::DwellInput> inputs) const
{
    std::vector<double> qs = regression.predict(inputs);
    for (double &q : qs)
        q = std::clamp(q, 0.0, DwellHistogram::Bins - 1.0);
    return qs;
}

std::vector<double> FittedDwell::qOf(DwellExamples examples) const
{
    return qOf(dwellInputsOf(examples));
}

ModelFile FittedDwell::file() const
{
    QList<qint64> texts = learnedTexts.values();
    std::ranges::sort(texts);
    const auto knotJson = [](const DwellShapes::Knot &knot) {
        return QJsonObject{{u"q"_s, knot.q}, {u"shares"_s, jsonArray(knot.histogram.shares)}};
    };
    const QJsonObject json{{u"measure"_s, measure},
                           {u"representation"_s, QString::number(representation)},
                           {u"shapes"_s, jsonArray(shapes.knots, knotJson)},
                           {u"texts"_s, jsonArray(texts)}};
    return {ModelKind::Dwell,
            basis,
            {},
            {{DwellDescriptionPart, jsonLine(json)},
             {DwellWeightsPart, QByteArray::fromStdString(regression.bytes())}}};
}

FittedDwell FittedDwell::fromFile(const ModelFile &file, const QString &name)
{
    const QJsonObject json = jsonObjectFrom(QByteArrayView(file.parts[DwellDescriptionPart]));
    const auto knotFrom = [&](const QJsonValue &value) {
        const DwellShapes::Knot knot{value[u"q"].toDouble(),
                                     {numbersFrom<DwellHistogram::Bins>(value[u"shares"])}};
        if (std::ranges::min(knot.histogram.shares) <= 0)
            refuseAsDamaged(name);
        return knot;
    };
    const auto texts = listFrom(json[u"texts"], [](const QJsonValue &digest) { return digest.toInteger(); });
    try {
        return {models::DwellRegression::fromBytes(viewOf(file.parts[DwellWeightsPart])),
                {listFrom(json[u"shapes"], knotFrom)},
                json[u"measure"].toString(),
                file.description,
                json[u"representation"].toString().toLongLong(),
                {texts.begin(), texts.end()}};
    } catch (const std::runtime_error &) {
        refuseAsDamaged(name);
    }
}

} // namespace copydesk
