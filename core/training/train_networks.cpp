#include "core/training/train_networks.h"

#include "core/scoring/prediction.h"

#include <cmath>
#include <deque>
#include <numeric>

namespace copydesk {
namespace {

using Stories = std::vector<const Examples::Story *>;

models::FlowNetwork trainFlow(const Stories &stories, std::uint64_t seed)
{
    std::vector<models::FlowFamily> families;
    for (const Examples::Story *story : stories) {
        if (!story->input.body)
            continue;
        const models::BodyInput &body = *story->input.body;
        models::FlowFamily &family = families.emplace_back(
            1, models::FlowExample{&body, models::Damage::None, std::vector<int>(body.vectors.size())});
        std::iota(family.front().origins.begin(), family.front().origins.end(), 0);
        for (const Examples::Edited &edited : story->edited) {
            if (edited.edit->damage != models::Damage::None && edited.input.body)
                family.push_back({&*edited.input.body, edited.edit->damage, edited.origins});
        }
    }
    return models::FlowNetwork::train(families, seed);
}

std::vector<float> ceilingsOf(const Edit &edit)
{
    std::vector<float> ceilings(MeasureCount, NAN);
    for (const auto &[measure, ceiling] : edit.ceilings)
        ceilings[static_cast<std::size_t>(measure)] = static_cast<float>(ceiling);
    return ceilings;
}

} // namespace

models::Networks trainNetworks(const Examples &examples, std::optional<int> foldLeftOut,
                               const std::optional<models::FlowNetwork> &givenFlow, std::uint64_t seed,
                               const models::AspectNetwork::Watch &watch)
{
    Stories stories;
    for (const Examples::Story &story : examples.stories) {
        if (story.source->fold != foldLeftOut)
            stories.push_back(&story);
    }
    const models::FlowNetwork flow = givenFlow ? *givenFlow : trainFlow(stories, seed);

    std::deque<models::Summary> summaries; // Lessons point into it.
    const auto summaryOf = [&](const models::ArticleInput &input) {
        return &summaries.emplace_back(models::summarise(input, flow.read(input)));
    };
    models::AspectLessons lessons{towersOfMeasures()};
    for (const Examples::Story *story : stories) {
        watch({}); // So that this too can be cancelled.
        const models::Summary *original = summaryOf(story->input);
        if (story->isRated()) {
            const Scores ratings = story->source->meanRatings();
            const auto &type = story->source->type;
            lessons.rated.push_back(
                {original, {ratings.begin(), ratings.end()}, type ? static_cast<int>(*type) : -1});
            lessons.categories = type ? static_cast<int>(StoryTypeCount) : lessons.categories;
        }
        for (const Examples::Edited &edited : story->edited) {
            if (edited.edit->isHarmless())
                lessons.twins.emplace_back(original, summaryOf(edited.input));
            else
                lessons.contrasts.push_back({original, summaryOf(edited.input), ceilingsOf(*edited.edit)});
        }
    }
    for (const Examples::Headlines &pair : examples.headlinePairs) {
        if (pair.fold != foldLeftOut)
            lessons.preferences.emplace_back(summaryOf(pair.winner), summaryOf(pair.loser));
    }
    return {flow, models::AspectNetwork::train(lessons, seed, watch)};
}

} // namespace copydesk
