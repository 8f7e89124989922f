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

/// Reports one network's part in the progress of them all.
class NetworkWatch
{
public:
    NetworkWatch(const TrainingRun &run, std::atomic<qint64> &done, qint64 total, bool drawsCurves)
        : m_run(&run)
        , m_done(&done)
        , m_total(total)
        , m_drawsCurves(drawsCurves)
    {
    }

    void operator()(const models::AspectNetwork::Step &step)
    {
        if (step.shareDone * TicksOfNetwork >= static_cast<double>(m_ticks + 1)) {
            ++m_ticks;
            ++*m_done;
        }
        m_run->progress(u"Training networks"_s, *m_done, m_total);
        if (m_drawsCurves && step.member == 0 && !step.tower.empty())
            draw(step);
    }

private:
    /// A tower's members learn alike, so its first stands for them all.
    void draw(const models::AspectNetwork::Step &step)
    {
        constexpr std::size_t BatchesInPoint = 5;
        if (step.shareOfMember == 0)
            m_losses.clear();
        m_losses.push_back(step.loss);
        if (m_losses.size() == BatchesInPoint)
            m_run->curve(u"The %1 tower"_s.arg(QString::fromStdString(step.tower)), 100 * step.shareOfMember,
                         mean(std::exchange(m_losses, {})));
    }

    const TrainingRun *m_run;
    std::atomic<qint64> *m_done;
    qint64 m_total;
    bool m_drawsCurves;
    qint64 m_ticks = 0;
    std::vector<double> m_losses;
};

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

    std::vector<std::optional<int>> tasks(folds.begin(), folds.end());
    if (onEverything != nullptr) // First, as it is the one whose curves are shown.
        tasks.insert(tasks.begin(), std::nullopt);
    std::vector<Outcomes> byFold(tasks.size());
    std::atomic<qint64> done = 0;
    forEachInParallel(tasks.size(), [&](std::size_t task) {
        const std::optional<int> fold = tasks[task];
        const NetworkWatch watch(run, done, TicksOfNetwork * std::ssize(tasks), !fold && run.curve);
        const auto networks = trainNetworks(examples, fold, run.flow, run.seed, watch);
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
