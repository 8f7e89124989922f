#include "core/scoring/papers_preset.h"

#include "core/library/glm_preset.h"
#include "core/measures/papers_glm.h"

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

double spreadOf(const ScoreDistribution &distribution)
{
    const double centre = distribution.mean();
    double variance = 0;
    for (std::size_t bin = 0; bin < ScoreDistribution::Bins; ++bin)
        variance += distribution.shares.at(bin) * std::pow(ScoreDistribution::centreOf(bin) - centre, 2);
    return std::sqrt(variance);
}

/// All the reference articles as one group. Those without a type hold each article once.
Peers everyone(const std::vector<Peers> &groups)
{
    Peers all;
    for (const Peers &peers : groups)
        all.count += peers.type ? 0 : peers.count;
    for (const Peers &peers : groups) {
        const double weight = peers.type ? 0 : static_cast<double>(peers.count) / std::max(all.count, 1);
        for (const MeasureInfo &measure : measures()) {
            for (std::size_t bin = 0; bin < ScoreDistribution::Bins; ++bin)
                all.scores[measure.id].shares.at(bin) += weight * peers.scores[measure.id].shares.at(bin);
        }
    }
    return all;
}

/// What a GLM makes of a group, as far as its aspects' separate distributions can tell.
struct GroupQuality {
    double mean = 0;
    double varianceIfUnrelated = 0;
    double spreadIfInStep = 0;

    GroupQuality(const QualityGlm &glm, const Peers &peers)
        : mean(glm.means[Measure::Quality])
    {
        for (const MeasureInfo &aspect : aspects()) {
            const ScoreDistribution &scores = peers.scores[aspect.id];
            if (scores.mean() == 0) // None of them has this aspect.
                continue;
            const double part = glm.coefficients[aspect.id] * spreadOf(scores);
            mean += glm.coefficients[aspect.id] * (scores.mean() - glm.means[aspect.id]);
            varianceIfUnrelated += part * part;
            spreadIfInStep += part;
        }
    }

    double spreadAt(double correlation) const
    {
        return std::sqrt(std::lerp(varianceIfUnrelated, spreadIfInStep * spreadIfInStep, correlation));
    }

    double correlationFor(double spread) const
    {
        const double shared = spreadIfInStep * spreadIfInStep - varianceIfUnrelated;
        return shared > 0 ? std::clamp((spread * spread - varianceIfUnrelated) / shared, 0.0, 1.0) : 0;
    }
};

/// The model holds no single articles, so the distribution keeps its shape and is shifted and stretched.
/// The mean is exact. The spread assumes one correlation between all aspects: that which explains the old
/// spread.
ScoreDistribution qualityUnder(const QualityGlm &glm, const QualityGlm &former, const Peers &peers)
{
    constexpr int Quantiles = 500;
    const ScoreDistribution &before = peers.scores[Measure::Quality];
    const double spread = std::max(spreadOf(before), 0.01);
    const GroupQuality after(glm, peers);
    const double stretch = after.spreadAt(GroupQuality(former, peers).correlationFor(spread)) / spread;
    std::vector<double> scores;
    scores.reserve(Quantiles);
    for (int step = 0; step < Quantiles; ++step)
        scores.push_back(after.mean + stretch * (before.scoreAt((step + 0.5) / Quantiles) - before.mean()));
    return ScoreDistribution::of(scores);
}

} // namespace

Model withPapersGlm(Model model)
{
    constexpr double SmallestSpread = 0.1;
    constexpr double SpreadsInRange = 1.2816; // Either side of the middle 80% of a normal distribution.
    const Peers reference = everyone(model.peers);
    const QualityGlm former = model.glm;
    model.glm.means[Measure::Quality] = PapersIntercept;
    for (const MeasureInfo &aspect : aspects()) {
        const double spread = spreadOf(reference.scores[aspect.id]);
        model.glm.coefficients[aspect.id] =
            spread < SmallestSpread ? 0 : papersCoefficient(aspect.id) / spread;
    }
    for (Peers &peers : model.peers)
        peers.scores[Measure::Quality] = qualityUnder(model.glm, former, peers);

    // The ranges were fitted to the model's own scores, so they widen by how far the new ones lie from those.
    const ScoreDistribution &before = reference.scores[Measure::Quality];
    const ScoreDistribution after = qualityUnder(model.glm, former, reference);
    const double distance = std::hypot(after.mean() - before.mean(), spreadOf(after) - spreadOf(before));
    for (double &halfWidth : model.ranges[Measure::Quality].halfWidths)
        halfWidth = std::hypot(halfWidth, SpreadsInRange * distance);

    model.provenance = papersGlmNotice() + u' ' + model.provenance;
    return model;
}

} // namespace copydesk
