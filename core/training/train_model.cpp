#include "core/training/train_model.h"

#include "core/error.h"
#include "core/parallel.h"
#include "core/ratings/training_split.h"
#include "core/scoring/peer_groups.h"
#include "core/statistics/statistics.h"
#include "core/training/train_networks.h"

#include <atomic>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr qint64 TicksOfNetwork = 100;

/// Reports one network's part in the progress of them all, and its mean loss over each tick.
models::AspectNetwork::Watch watchOf(const TrainingRun &run, std::optional<int> fold,
                                     std::atomic<qint64> &done, std::size_t networks)
{
    const QString name = fold ? u"Without fold %1"_s.arg(*fold) : u"On all articles"_s;
    return [&run, &done, name, networks, ticks = qint64{0},
            losses = std::vector<double>()](double shareDone, double loss) mutable {
        if (!std::isnan(loss))
            losses.push_back(loss);
        if (shareDone * TicksOfNetwork >= static_cast<double>(ticks + 1)) {
            ++done;
            ++ticks;
            if (run.curve)
                run.curve(name, static_cast<double>(ticks), mean(losses));
            losses.clear();
        }
        run.progress(u"Training networks"_s, done, TicksOfNetwork * static_cast<qint64>(networks));
    };
}

/// Also trains on everything, beside the folds, if given somewhere to put the result.
Outcomes trainFolds(const Corpus &corpus, const Examples &examples, models::Networks *onEverything,
                    const TrainingRun &run)
{
    constexpr qint64 FewestRated = TrainingSplit::FewestToTrainAll;
    constexpr std::size_t FewestFolds = 3; // One to leave out, and two to choose the GLM's λ on.
    const std::vector<int> folds = corpus.folds();
    if (const auto rated = std::ranges::count_if(examples.stories, &Examples::Story::isRated);
        rated < FewestRated)
        throw Error(u"Training needs at least %1 rated English articles, and there are %2."_s.arg(FewestRated)
                        .arg(rated));
    if (folds.size() < FewestFolds)
        throw Error(
            u"Training needs rated articles in at least %1 folds. Add folds, or remove the fold column."_s
                .arg(FewestFolds));

    std::vector<Outcomes> byFold(folds.size());
    const std::size_t tasks = folds.size() + (onEverything != nullptr ? 1 : 0);
    std::atomic<qint64> done = 0;
    run.progress(u"Training networks"_s, 0, TicksOfNetwork * static_cast<qint64>(tasks));
    forEachInParallel(tasks, [&](std::size_t task) {
        const std::optional<int> fold = task < folds.size() ? std::optional(folds[task]) : std::nullopt;
        const auto networks =
            trainNetworks(examples, fold, run.flow, run.seed, watchOf(run, fold, done, tasks));
        if (fold)
            byFold[task] = Outcomes::of(networks, examples, fold);
        else
            *onEverything = networks;
    });

    Outcomes all;
    for (const Outcomes &fold : byFold) {
        all.stories.insert(all.stories.end(), fold.stories.begin(), fold.stories.end());
        all.pickedWinner.insert(all.pickedWinner.end(), fold.pickedWinner.begin(), fold.pickedWinner.end());
    }
    return all;
}

} // namespace

Outcomes crossValidate(const Corpus &corpus, const Examples &examples, const Progress &progress)
{
    return trainFolds(corpus, examples, nullptr, {.progress = progress});
}

TrainedModel trainModel(const Corpus &corpus, const Examples &examples, const GeneralDwell &dwell,
                        const TrainingRun &run)
{
    Model model{.provenance = corpus.provenance(), .fewestWords = MaxArticleWords, .dwell = dwell};
    Outcomes outcomes = trainFolds(corpus, examples, &model.networks, run);
    const Calibration calibration = Calibration::fit(outcomes, std::nullopt);
    model.glm = calibration.glm;
    model.ranges = calibration.ranges;

    std::vector<ReferenceArticle> references;
    for (const Outcomes::Story &story : outcomes.stories) {
        const int words = story.example->words;
        references.push_back(
            {story.type, words, calibration.withQuality(story.scores), dwell.q(story.example->dwellInputs)});
        if (story.example->isRated()) {
            model.fewestWords = std::min(model.fewestWords, words);
            model.mostWords = std::max(model.mostWords, words);
        }
    }
    model.peers = groupIntoPeers(references);
    return {std::move(model), std::move(outcomes)};
}

} // namespace copydesk
