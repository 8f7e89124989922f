#include "core/recommend/recommender_training.h"

#include "core/assessment/phrasing.h"
#include "core/error.h"
#include "core/library/click_logs.h"
#include "core/library/job_lock.h"
#include "core/parallel.h"
#include "core/recommend/stored_recommender.h"
#include "core/recommend/trial_report.h"

#include <QThread>

#include <atomic>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// Reports the means of the three losses over a few dozen stretches of a run.
class LossCurves
{
public:
    LossCurves(const models::RecommenderSettings &settings, const CurvePoint &curve)
        : m_settings(settings)
        , m_curve(curve)
    {
    }

    void add(const models::Recommender::Step &step)
    {
        constexpr int Points = 40;
        m_sums = {m_sums[0] + step.clickLoss, m_sums[1] + step.qualityLoss, m_sums[2] + step.regulariser};
        if (++m_steps < step.total / Points)
            return;
        const double epoch = static_cast<double>(step.done) * m_settings.epochs / step.total;
        m_curve(u"Clicks"_s, epoch, m_sums[0] / m_steps);
        if (m_settings.lambda > 0)
            m_curve(u"Quality prediction"_s, epoch, m_sums[1] / m_steps);
        m_curve(u"Regulariser"_s, epoch, m_sums[2] / m_steps);
        m_sums = {};
        m_steps = 0;
    }

private:
    const models::RecommenderSettings &m_settings;
    const CurvePoint &m_curve;
    std::array<double, 3> m_sums{};
    int m_steps = 0;
};

/// Trains and judges each distinct recipe once for each seed, however many comparisons hold it.
class TrainingRuns
{
public:
    TrainingRuns(const Trial &trial, int seeds)
        : m_trial(trial)
        , m_seeds(seeds)
    {
    }

    void add(const Variant &variant)
    {
        if (firstOf(variant) != m_runs.end())
            return;
        for (std::size_t seed = 0; seed < m_seeds; ++seed)
            m_runs.emplace_back(Run{variant}).variant.recipe.settings.seed += seed;
        if (!m_stands.contains(variant.recipe.measure))
            m_stands[variant.recipe.measure] = m_trial.newsstand(variant.recipe);
    }

    void perform(const EncoderSetup &encoder, const Progress &progress, const CurvePoint &curve)
    {
        const QString stage = u"Training "_s + countText(std::ssize(m_runs), u"network"_s, u"networks"_s);
        // Small networks go fastest side by side. The paper's is large enough to keep all cores busy.
        const bool goesAlone =
            encoder.device == models::Device::Cuda || m_runs.front().variant.recipe.settings.readsTokens;
        std::atomic<qint64> steps = 0;
        std::atomic<qint64> allSteps = 0;
        const auto performOne = [&](std::size_t index) {
            Run &run = m_runs[index];
            models::RecommenderSettings settings = run.variant.recipe.settings;
            settings.device = encoder.device;
            settings.threads = goesAlone ? QThread::idealThreadCount() : 1;
            LossCurves curves(settings, curve);
            const auto model = models::Recommender::train(settings, standOf(run.variant), m_trial.training(),
                                                          encoder.folder.toStdString(),
                                                          [&](const models::Recommender::Step &step) {
                                                              allSteps = step.total * std::ssize(m_runs);
                                                              progress(stage, ++steps, allSteps);
                                                              if (index == 0)
                                                                  curves.add(step);
                                                          });
            run.result = m_trial.judge(run.variant, model, standOf(run.variant),
                                       [&] { progress(stage, steps, allSteps); });
            if (index % m_seeds == 0 && index / m_seeds < 2)
                run.model = model;
        };
        forEachInParallel(goesAlone ? 0 : m_runs.size(), performOne);
        for (std::size_t index = 0; goesAlone && index < m_runs.size(); ++index)
            performOne(index);
    }

    MethodResult resultOf(const Variant &variant) const
    {
        const std::span seeds(firstOf(variant), m_seeds);
        MethodResult result = seeds.front().result;
        for (const Run &run : seeds.subspan(1))
            result.absorb(run.result);
        result.variant = variant;
        return result;
    }

    /// Of the first seed. Only the first two variants keep theirs.
    const models::Recommender &modelOf(const Variant &variant) const
    {
        const auto &model = firstOf(variant)->model;
        if (!model)
            throw std::logic_error("That variant's network was not kept.");
        return *model;
    }

    const models::Newsstand &standOf(const Variant &variant) const
    {
        return m_stands.at(variant.recipe.measure);
    }

private:
    struct Run {
        Variant variant;
        MethodResult result;
        std::optional<models::Recommender> model;
    };

    std::vector<Run>::const_iterator firstOf(const Variant &variant) const
    {
        return std::ranges::find_if(m_runs,
                                    [&](const Run &run) { return run.variant.recipe == variant.recipe; });
    }

    const Trial &m_trial;
    std::size_t m_seeds;
    std::vector<Run> m_runs;
    std::map<DwellMeasure, models::Newsstand> m_stands;
};

Trial::Period periodFor(const ClickLog &log, const RecommenderPlan &plan)
{
    Trial::Period period{log.testStart(EndOfTime, plan.testDays)};
    if (plan.validates)
        period = {log.testStart(period.testFrom, plan.testDays), period.testFrom};
    if (std::ranges::none_of(std::span(log.impressions).first(log.countBefore(period.testFrom)),
                             &models::Impression::isUsable))
        throw Error(
            u"There is nothing to learn from: before the test period, no impression has both a click and an article that was passed over. Import a longer log, with all that was shown."_s);
    return period;
}

} // namespace

Report trainRecommender(Database &database, const RecommenderPlan &plan, const ScoringSetup &setup,
                        const Progress &progress, const CurvePoint &curve)
{
    const JobLock lock(database, JobLock::Training);
    progress(u"Reading the click log"_s, 0, 0);
    ClickLog log = ClickLog::load(database);
    const Trial::Period period = periodFor(log, plan);
    const EncoderSetup encoder = setup.encoder();
    LogArticles articles = LogArticles::load(database, log, scoredCatalogue(database, setup, progress),
                                             encoder, plan.recipe.settings.readsTokens, progress);
    progress(u"Estimating quality"_s, 0, 0);
    const Trial trial(database, std::move(log), std::move(articles), period, plan.source);

    std::set<Comparison> comparisons = plan.comparisons;
    if (trial.source() != QualitySource::Observed && comparisons.erase(Comparison::Measures) > 0)
        setup.notify(u"The three measures of quality are not compared, as they need observed dwell."_s);
    const Variant chosen = namedVariant(plan.recipe, plan.variant);
    const Variant nrms = namedVariant(plan.recipe, u"nrms"_s);
    TrainingRuns runs(trial, plan.seeds);
    runs.add(chosen);
    runs.add(nrms);
    for (const Comparison comparison : comparisons)
        std::ranges::for_each(variantsFor(comparison, plan.recipe),
                              [&](const Variant &variant) { runs.add(variant); });
    runs.perform(encoder, progress, curve);

    TrialResults results{runs.resultOf(chosen),
                         runs.resultOf(nrms),
                         trial.references(runs.modelOf(nrms), runs.standOf(nrms)),
                         {},
                         runs.modelOf(chosen).predictQuality(runs.standOf(chosen), trial.testArticles()),
                         isSimulated(database)};
    for (const Comparison comparison : comparisons)
        std::ranges::transform(variantsFor(comparison, plan.recipe),
                               std::back_inserter(results.comparisons[comparison]),
                               [&](const Variant &variant) { return runs.resultOf(variant); });
    const Report report = reportOf(trial, results);
    if (!plan.validates)
        StoredRecommender{chosen, runs.modelOf(chosen), runs.modelOf(nrms), trial.source(),
                          std::min(period.testFrom, trial.log().shownAt.back() + 1)}
            .store(database, descriptionOf(trial, chosen, results.isSimulated), report);
    return report;
}

Report evaluateRecommender(Database &database, const ScoringSetup &setup, const Progress &progress)
{
    ClickLog log = ClickLog::load(database);
    const EncoderSetup encoder = setup.encoder();
    const auto stored = StoredRecommender::active(database, encoder.device);
    const Recipe &recipe = stored.variant.recipe;
    LogArticles articles = LogArticles::load(database, log, scoredCatalogue(database, setup, progress),
                                             encoder, recipe.settings.readsTokens, progress);
    const Trial trial(database, std::move(log), std::move(articles), {stored.trainedUntil}, stored.source);
    const models::Newsstand stand = trial.newsstand(recipe);
    const auto mayCancel = [&] { progress(u"Ranking the test impressions"_s, 0, 0); };
    return reportOf(trial, {trial.judge(stored.variant, stored.chosen, stand, mayCancel),
                            trial.judge(namedVariant(recipe, u"nrms"_s), stored.plain, stand, mayCancel),
                            trial.references(stored.plain, stand),
                            {},
                            stored.chosen.predictQuality(stand, trial.testArticles()),
                            isSimulated(database)});
}

} // namespace copydesk
