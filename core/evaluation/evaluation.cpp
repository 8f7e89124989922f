#include "core/evaluation/evaluation.h"

#include "core/evaluation/baselines.h"
#include "core/statistics/statistics.h"

#include <cmath>
#include <map>
#include <numeric>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

using Calibrations = std::map<int, Calibration>; ///< By fold.

double shareOfTrue(const std::vector<bool> &values)
{
    return mean(std::vector<double>(values.begin(), values.end()));
}

/// For a test set of one fold, on which nothing can be fitted: the best that any constant does.
Baseline ownMean(const std::vector<BaselineStory> &stories)
{
    CorpusArticle pooled;
    for (const BaselineStory &story : stories)
        pooled.ratings.push_back(story.ratings);
    return {u"mean"_s, std::vector(stories.size(), pooled.meanRatings())};
}

double coverageOf(Measure measure, const Outcomes &outcomes, const Calibrations &calibrations)
{
    std::vector<bool> held;
    for (const Outcomes::Story &story : outcomes.stories) {
        const Calibration &calibration = calibrations.at(story.fold());
        const double score = calibration.withQuality(story.scores)[measure];
        for (const Scores &ratings : story.example->source->ratings) {
            if (std::isnan(score) || std::isnan(ratings[measure]))
                continue;
            const Estimate estimate = calibration.ranges[measure].around(score);
            held.push_back(estimate.low <= ratings[measure] && ratings[measure] <= estimate.high);
        }
    }
    return shareOfTrue(held);
}

Evaluation::EditResponse responseTo(const Edit &edit, const Outcomes &outcomes,
                                    const Calibrations &calibrations)
{
    std::vector<bool> lowered;
    std::vector<bool> notRaised;
    std::vector<double> changes;
    std::vector<double> qualityChanges;
    std::vector<double> qualityShifts;
    std::vector<double> largestShifts;
    for (const Outcomes::Story &story : outcomes.stories) {
        const auto &edited = story.example->edited;
        const auto found = std::ranges::find(edited, &edit, &Examples::Edited::edit);
        if (found == edited.end()
            || std::isnan(story.scores[edit.watched == Measure::Quality ? Measure::Fluency : edit.watched]))
            continue;
        const Calibration &calibration = calibrations.at(story.fold());
        Scores change = calibration.withQuality(story.edited[found - edited.begin()]);
        std::ranges::transform(change, calibration.withQuality(story.scores), change.begin(), std::minus());
        lowered.push_back(change[edit.watched] < 0);
        notRaised.push_back(change[Measure::Quality] <= 0);
        changes.push_back(change[edit.watched]);
        qualityChanges.push_back(change[Measure::Quality]);
        qualityShifts.push_back(std::abs(change[Measure::Quality]));
        largestShifts.push_back(
            std::accumulate(change.begin(), change.end(), 0.0,
                            [](double most, double one) { return std::fmax(most, std::abs(one)); }));
    }
    return {&edit,
            static_cast<int>(changes.size()),
            shareOfTrue(lowered),
            mean(changes),
            shareOfTrue(notRaised),
            mean(qualityChanges),
            mean(qualityShifts),
            quantile(largestShifts, 0.99)};
}

Evaluation evaluate(const Outcomes &outcomes, const Calibrations &calibrations)
{
    std::vector<BaselineStory> rated;
    std::vector<Scores> scores;
    std::vector<bool> rightTypes;
    for (const Outcomes::Story &story : outcomes.stories) {
        if (!story.example->isRated())
            continue;
        const CorpusArticle &source = *story.example->source;
        rated.push_back({&source.article, story.example->words, story.example->readability,
                         source.meanRatings(), source.fold});
        scores.push_back(calibrations.at(story.fold()).withQuality(story.scores));
        if (source.type)
            rightTypes.push_back(story.type == source.type);
    }

    Evaluation evaluation{.articles = static_cast<int>(rated.size()),
                          .typeAccuracy = shareOfTrue(rightTypes),
                          .headlinePairs = static_cast<int>(outcomes.pickedWinner.size()),
                          .headlineAccuracy = shareOfTrue(outcomes.pickedWinner)};
    const bool hasFolds = std::ranges::any_of(
        rated, [&](const BaselineStory &story) { return story.fold != rated.front().fold; });
    for (const Baseline &baseline : hasFolds ? runBaselines(rated) : std::vector{ownMean(rated)})
        evaluation.predictors.push_back({baseline.key, rmseOf(baseline.scores, rated)});
    evaluation.predictors.push_back({u"copydesk"_s, rmseOf(scores, rated)});
    for (const MeasureInfo &measure : measures())
        evaluation.coverage[measure.id] = coverageOf(measure.id, outcomes, calibrations);
    for (const Edit &edit : edits())
        evaluation.edits.push_back(responseTo(edit, outcomes, calibrations));
    return evaluation;
}

} // namespace

double Evaluation::gain(const Predictor &predictor, Measure measure) const
{
    return 1 - predictor.rmse[measure] / predictors.front().rmse[measure];
}

double Evaluation::meanAspectGain(const Predictor &predictor) const
{
    std::vector<double> gains;
    for (const MeasureInfo &aspect : aspects())
        gains.push_back(gain(predictor, aspect.id));
    return mean(gains);
}

Evaluation evaluateDesign(const Outcomes &outOfFold)
{
    Calibrations calibrations;
    for (const Outcomes::Story &story : outOfFold.stories) {
        if (!calibrations.contains(story.fold()))
            calibrations[story.fold()] = Calibration::fit(outOfFold, story.fold());
    }
    Evaluation evaluation = evaluate(outOfFold, calibrations);
    evaluation.isCrossValidated = true;
    return evaluation;
}

Evaluation evaluateModel(const Model &model, const Examples &examples)
{
    Calibrations calibrations;
    for (const Examples::Story &story : examples.stories)
        calibrations[story.source->fold] = {model.glm, model.ranges};
    return evaluate(Outcomes::of(model.networks, examples, std::nullopt), calibrations);
}

} // namespace copydesk
