#include "core/scoring/prediction.h"

#include <algorithm>
#include <cmath>

namespace copydesk {
namespace {

bool canScore(Reads reads, const models::ArticleInput &article)
{
    const bool needsHeadline = reads == Reads::Headline || reads == Reads::Both;
    return (article.headline || !needsHeadline) && (article.body || reads == Reads::Headline);
}

} // namespace

Prediction predict(const models::Networks &networks, const models::ArticleInput &article)
{
    Prediction prediction{.flow = networks.flow.read(article)};
    const auto [ratings, typeChances] = networks.aspects.predict(models::summarise(article, prediction.flow));
    for (std::size_t index = 0; const MeasureInfo &aspect : aspects()) {
        const double score = std::clamp<double>(ratings.at(index++), LowestRating, HighestRating);
        prediction.scores[aspect.id] = canScore(aspect.reads, article) ? score : NAN;
    }
    prediction.scores[Measure::Quality] = NAN;
    if (article.body && !typeChances.empty())
        prediction.type = static_cast<StoryType>(std::ranges::max_element(typeChances) - typeChances.begin());
    return prediction;
}

std::vector<models::Tower> towersOfMeasures()
{
    // In the order of Reads.
    constexpr std::array Towers{models::Tower::Body, models::Tower::Whole, models::Tower::Match,
                                models::Tower::Headline};
    std::vector<models::Tower> towers;
    for (const MeasureInfo &measure : measures())
        towers.push_back(Towers.at(static_cast<std::size_t>(measure.reads)));
    return towers;
}

} // namespace copydesk
