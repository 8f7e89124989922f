#include "core/training/outcomes.h"

#include <cmath>

namespace copydesk {

Outcomes Outcomes::of(const models::Networks &networks, const Examples &examples, std::optional<int> fold)
{
    Outcomes outcomes;
    for (const Examples::Story &example : examples.stories) {
        if (fold && example.source->fold != fold)
            continue;
        const Prediction prediction = predict(networks, example.input);
        Story &story = outcomes.stories.emplace_back(Story{&example, prediction.scores, prediction.type});
        for (const Examples::Edited &edited : example.edited)
            story.edited.push_back(predict(networks, edited.input).scores);
    }
    const auto appealOf = [&](const models::ArticleInput &headline) {
        return predict(networks, headline).scores[Measure::Attractiveness];
    };
    for (const Examples::Headlines &pair : examples.headlinePairs) {
        if (!fold || pair.fold == fold)
            outcomes.pickedWinner.push_back(appealOf(pair.winner) > appealOf(pair.loser));
    }
    return outcomes;
}

Calibration Calibration::fit(const Outcomes &outcomes, std::optional<int> foldLeftOut)
{
    std::vector<const Outcomes::Story *> rated;
    std::vector<Scores> predicted;
    std::vector<double> quality;
    std::vector<int> folds;
    for (const Outcomes::Story &story : outcomes.stories) {
        if (!story.example->isRated() || story.fold() == foldLeftOut)
            continue;
        rated.push_back(&story);
        if (const double rating = story.example->source->meanRatings()[Measure::Quality];
            !std::isnan(rating)) {
            predicted.push_back(story.scores);
            quality.push_back(rating);
            folds.push_back(story.fold());
        }
    }

    Calibration calibration{QualityGlm::fit(predicted, quality, folds)};
    for (const MeasureInfo &measure : measures()) {
        std::vector<double> scores;
        std::vector<double> ratings;
        for (const Outcomes::Story *story : rated) {
            const double score = calibration.withQuality(story->scores)[measure.id];
            for (const Scores &rating : story->example->source->ratings) {
                if (!std::isnan(score) && !std::isnan(rating[measure.id])) {
                    scores.push_back(score);
                    ratings.push_back(rating[measure.id]);
                }
            }
        }
        calibration.ranges[measure.id] = RatingRange::fit(scores, ratings);
    }
    return calibration;
}

Scores Calibration::withQuality(Scores scores) const
{
    scores[Measure::Quality] = glm.quality(scores);
    return scores;
}

} // namespace copydesk
