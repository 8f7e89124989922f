#include "core/scoring/peer_groups.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace copydesk {
namespace {

constexpr std::size_t FewestInBand = 150;
constexpr std::size_t FewestOfType = 40;
constexpr std::size_t MostBands = 6;

Peers peersOf(std::span<const ReferenceArticle> band, std::optional<StoryType> type)
{
    Peers peers{type, band.front().words, band.back().words, static_cast<int>(band.size())};
    for (const MeasureInfo &measure : measures()) {
        std::vector<double> scores;
        for (const ReferenceArticle &article : band) {
            if (!std::isnan(article.scores[measure.id]))
                scores.push_back(article.scores[measure.id]);
        }
        peers.scores[measure.id] = ScoreDistribution::of(scores);
    }
    for (const ReferenceArticle &article : band)
        peers.dwellQ += article.dwellQ / peers.count;
    return peers;
}

void addBands(std::vector<Peers> &groups, std::span<const ReferenceArticle> byLength,
              std::optional<StoryType> type)
{
    const std::size_t bands = std::clamp<std::size_t>(byLength.size() / FewestInBand, 1, MostBands);
    for (std::size_t band = 0; band < bands; ++band) {
        const std::size_t start = band * byLength.size() / bands;
        groups.push_back(
            peersOf(byLength.subspan(start, (band + 1) * byLength.size() / bands - start), type));
    }
}

/// A number at each of a few lengths, which are logarithms of words and ascend.
using LengthCurve = std::vector<std::pair<double, double>>;

LengthCurve meansByLength(const std::vector<Peers> &groups, Measure measure, std::optional<StoryType> type)
{
    LengthCurve curve;
    for (const Peers &peers : groups) {
        const double length = std::midpoint(std::log1p(peers.fewestWords), std::log1p(peers.mostWords));
        if (peers.type == type && (curve.empty() || length > curve.back().first))
            curve.emplace_back(length, peers.scores[measure].mean());
    }
    return curve;
}

/// Level beyond the last point. Before the first it keeps its slope, as quality falls on with length.
double valueAt(const LengthCurve &curve, double length)
{
    if (curve.size() < 2 || length >= curve.back().first)
        return curve.empty() ? 0 : curve.back().second;
    const auto above = std::find_if(curve.begin() + 1, curve.end(),
                                    [&](const auto &point) { return point.first >= length; });
    const auto below = above - 1;
    return std::lerp(below->second, above->second, (length - below->first) / (above->first - below->first));
}

} // namespace

std::vector<Peers> groupIntoPeers(std::vector<ReferenceArticle> articles)
{
    std::ranges::stable_sort(articles, {}, &ReferenceArticle::words);
    std::vector<Peers> groups;
    addBands(groups, articles, std::nullopt);
    for (std::size_t index = 0; index < StoryTypeCount; ++index) {
        const auto type = static_cast<StoryType>(index);
        std::vector<ReferenceArticle> ofType;
        std::ranges::copy_if(articles, std::back_inserter(ofType),
                             [&](const ReferenceArticle &article) { return article.type == type; });
        if (ofType.size() >= FewestOfType)
            addBands(groups, ofType, type);
    }
    return groups;
}

const Peers &peersFor(const std::vector<Peers> &groups, std::optional<StoryType> type, int words)
{
    return *std::ranges::min_element(groups, {}, [&](const Peers &peers) {
        return std::tuple(peers.type != type, peers.type.has_value(),
                          std::max({0, peers.fewestWords - words, words - peers.mostWords}));
    });
}

double usualScore(const std::vector<Peers> &groups, Measure measure, std::optional<StoryType> type, int words)
{
    // A type may have a single band, so the shape comes from all types and only the offset from this one.
    const LengthCurve ofAll = meansByLength(groups, measure, std::nullopt);
    LengthCurve offsets = meansByLength(groups, measure, type);
    for (auto &[length, score] : offsets)
        score -= valueAt(ofAll, length);
    const double length = std::log1p(words);
    const double offset = offsets.empty() ? 0 : valueAt(offsets, std::max(length, offsets.front().first));
    return std::clamp(valueAt(ofAll, length) + offset, LowestRating, HighestRating);
}

Standing standingOf(const Assessment &assessment, const std::vector<Peers> &groups, const QualityGlm &glm)
{
    Standing standing;
    for (const MeasureInfo &measure : measures()) {
        if (const auto &estimate = assessment.scores[measure.id])
            standing.scores[measure.id] = static_cast<float>(estimate->score);
    }
    if (assessment.dwell)
        standing.dwellQ = static_cast<float>(assessment.dwell->q());
    if (assessment.type)
        standing.typeNumber = static_cast<float>(*assessment.type);
    if (!assessment.quality())
        return standing;

    const auto usual = [&](Measure measure) {
        return usualScore(groups, measure, assessment.type, assessment.words);
    };
    standing.usualQuality = static_cast<float>(usual(Measure::Quality));
    std::vector<std::pair<double, Measure>> effects;
    for (const MeasureInfo &aspect : aspects()) {
        if (aspect.role == MeasureRole::Merit && assessment.scores[aspect.id])
            effects.emplace_back(
                glm.coefficients[aspect.id] * (standing.scores[aspect.id] - usual(aspect.id)), aspect.id);
    }
    std::ranges::sort(effects);
    for (std::size_t rank = 0; rank < std::min(standing.weakest.size(), effects.size()); ++rank) {
        if (const auto [effect, aspect] = effects[rank]; effect < 0)
            standing.weakest.at(rank) = static_cast<float>(aspect);
        if (const auto [effect, aspect] = effects[effects.size() - 1 - rank]; effect > 0)
            standing.strongest.at(rank) = static_cast<float>(aspect);
    }
    return standing;
}

} // namespace copydesk
