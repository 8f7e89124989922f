#include "core/recommend/variants.h"

#include "core/error.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using HistoryAttention = models::RecommenderSettings::Attention;

std::vector<Variant> sweepOf(const Recipe &full, double models::RecommenderSettings::*weight,
                             const QString &key, const QString &symbol, std::vector<double> values)
{
    if (std::ranges::count(values, full.settings.*weight) == 0)
        values.insert(std::ranges::upper_bound(values, full.settings.*weight), full.settings.*weight);
    std::vector<Variant> variants;
    variants.reserve(values.size());
    for (const double value : values) {
        variants.push_back({u"%1=%2"_s.arg(key).arg(value), u"%1 = %2"_s.arg(symbol).arg(value), full});
        variants.back().recipe.settings.*weight = value;
    }
    return variants;
}

} // namespace

std::vector<Variant> namedVariants(const Recipe &full)
{
    std::vector<Variant> variants;
    const auto add = [&](const QString &key, const QString &name,
                         const Recipe &from) -> models::RecommenderSettings & {
        variants.push_back({key, name, from});
        return variants.back().recipe.settings;
    };
    Recipe plain{full.settings};
    plain.settings.attention = HistoryAttention::Content;
    plain.settings.weighsCandidateCost = false;
    plain.settings.lambda = plain.settings.mu = 0;

    add(u"qualityrec"_s, u"QualityRec"_s, full);
    add(u"nrms"_s, u"NRMS"_s, plain);
    add(u"dtw"_s, u"DTW"_s, plain).attention = HistoryAttention::ContentAndOwnDwell;
    add(u"no-quality-attention"_s, u"Without quality attention"_s, full).attention =
        HistoryAttention::Content;
    add(u"no-quality-prediction"_s, u"Without quality prediction"_s, full).lambda = 0;
    add(u"no-regulariser"_s, u"Without the regulariser"_s, full).mu = 0;
    add(u"no-candidate-quality"_s, u"Without the candidate’s own q"_s, full).weighsCandidateCost = false;
    return variants;
}

Variant namedVariant(const Recipe &full, const QString &key)
{
    const std::vector<Variant> variants = namedVariants(full);
    const auto found = std::ranges::find(variants, key, &Variant::key);
    if (found == variants.end())
        throw Error(u"There is no variant “%1”."_s.arg(key));
    return *found;
}

std::vector<Variant> variantsFor(Comparison comparison, const Recipe &full)
{
    using Settings = models::RecommenderSettings;
    std::vector<Variant> variants = namedVariants(full);
    switch (comparison) {
    case Comparison::Baselines:
        variants.resize(3);
        break;
    case Comparison::Ablations:
        variants.erase(variants.begin() + 1, variants.begin() + 3);
        if (!full.settings.weighsCandidateCost)
            variants.pop_back();
        break;
    case Comparison::Mu:
        return sweepOf(full, &Settings::mu, u"mu"_s, u"μ"_s,
                       full.settings.readsTokens ? std::vector{0.0, 0.25, 0.5, 0.75, 1.0}
                                                 : std::vector{0.0, 0.5, 1.0, 1.75, 2.5, 4.0});
    case Comparison::Lambda:
        return sweepOf(full, &Settings::lambda, u"lambda"_s, u"λ"_s, {0, 1, 2, 3, 4});
    case Comparison::Measures:
        return {{u"measure=mean"_s, u"Mean time"_s, {full.settings, DwellMeasure::MeanSeconds}},
                {u"measure=mean-log"_s, u"Mean of log time"_s, {full.settings, DwellMeasure::MeanLogSeconds}},
                {u"measure=distribution"_s, u"Distribution"_s, {full.settings, DwellMeasure::Distribution}}};
    }
    return variants;
}

QJsonObject toJson(const Recipe &recipe)
{
    const models::RecommenderSettings &settings = recipe.settings;
    return {{u"reads_tokens"_s, settings.readsTokens},
            {u"width"_s, settings.width},
            {u"heads"_s, settings.heads},
            {u"attention"_s, static_cast<int>(settings.attention)},
            {u"weighs_candidate_cost"_s, settings.weighsCandidateCost},
            {u"lambda"_s, settings.lambda},
            {u"mu"_s, settings.mu},
            {u"measure"_s, static_cast<int>(recipe.measure)}};
}

Recipe recipeFromJson(const QJsonObject &json)
{
    return {{.readsTokens = json[u"reads_tokens"].toBool(),
             .width = json[u"width"].toInt(),
             .heads = std::max(1, json[u"heads"].toInt()),
             .attention = static_cast<HistoryAttention>(std::clamp(json[u"attention"].toInt(), 0, 2)),
             .weighsCandidateCost = json[u"weighs_candidate_cost"].toBool(),
             .lambda = json[u"lambda"].toDouble(),
             .mu = json[u"mu"].toDouble()},
            static_cast<DwellMeasure>(std::clamp(json[u"measure"].toInt(), 0, 2))};
}

} // namespace copydesk
