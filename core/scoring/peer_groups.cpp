#include "core/scoring/peer_groups.h"

#include <algorithm>
#include <cmath>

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

} // namespace copydesk
