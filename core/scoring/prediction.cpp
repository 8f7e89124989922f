#include "core/scoring/prediction.h"

#include <algorithm>
#include <cmath>

namespace copydesk {
namespace {

bool canScore(Reads reads, const models::Summary &article)
{
    const bool hasHeadline = !article.blocks[models::Summary::HeadlineVector].empty();
    const bool hasBody = !article.blocks[models::Summary::BodyVector].empty();
    const bool needsHeadline = reads == Reads::Headline || reads == Reads::Both;
    return (hasHeadline || !needsHeadline) && (hasBody || reads == Reads::Headline);
}

Scores supportedScores(const std::vector<float> &ratings, const models::Summary &article)
{
    Scores scores{};
    for (std::size_t index = 0; const MeasureInfo &aspect : aspects()) {
        const double score = std::clamp<double>(ratings.at(index++), LowestRating, HighestRating);
        scores[aspect.id] = canScore(aspect.reads, article) ? score : NAN;
    }
    scores[Measure::Quality] = NAN;
    return scores;
}

std::optional<StoryType> likeliestType(const std::vector<float> &chances)
{
    if (chances.empty())
        return std::nullopt;
    return static_cast<StoryType>(std::ranges::max_element(chances) - chances.begin());
}

} // namespace

std::optional<StoryType> storyTypeOf(const models::AspectNetwork &network, const models::Summary &summary)
{
    return likeliestType(network.predict(summary).categoryChances);
}

Scores aspectScoresOf(const models::AspectNetwork &network, const models::Summary &summary)
{
    return supportedScores(network.predict(summary).ratings, summary);
}

Prediction predict(const models::Networks &networks, const models::ArticleInput &article)
{
    Prediction prediction{.flow = networks.flow.read(article)};
    prediction.summary = models::summarise(article, prediction.flow);
    const auto [ratings, typeChances] = networks.aspects.predict(prediction.summary);
    prediction.scores = supportedScores(ratings, prediction.summary);
    if (article.body)
        prediction.type = likeliestType(typeChances);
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
