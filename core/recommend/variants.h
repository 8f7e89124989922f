#pragma once

#include "core/recommend/article_quality.h"

#include <QJsonObject>

namespace copydesk {

/// One way to train the network.
struct Recipe {
    models::RecommenderSettings settings;
    DwellMeasure measure = DwellMeasure::Distribution;

    bool operator==(const Recipe &) const = default;
};

/// The sets of variants that a training run can be compared with.
enum class Comparison : std::uint8_t { Baselines, Mu, Lambda, Ablations, Measures };
inline constexpr std::array ComparisonKeys{"baselines", "mu", "lambda", "ablations", "measures"};

struct Variant {
    QString key;
    QString name;
    Recipe recipe;
};

/// QualityRec as `full` has it, then NRMS, DTW and each ablation.
std::vector<Variant> namedVariants(const Recipe &full);
/// Throws Error if there is none.
Variant namedVariant(const Recipe &full, const QString &key);

std::vector<Variant> variantsFor(Comparison comparison, const Recipe &full);

/// Of what shapes the network and its inputs. The rest matters only to training.
QJsonObject toJson(const Recipe &recipe);
Recipe recipeFromJson(const QJsonObject &json);

} // namespace copydesk
