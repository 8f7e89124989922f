#include "app/cli/command.h"
#include "core/library/database.h"
#include "core/recommend/recommender_training.h"

namespace copydesk::cli {
namespace {

/// Calls back with the enumerator of each key that the user gives.
template <typename Enum, std::size_t Count>
CLI::Option *addKeyedOption(CLI::App &command, const char *name, const char *help,
                            const std::array<const char *, Count> &keys,
                            const std::function<void(Enum)> &take)
{
    const std::vector<std::string> names(keys.begin(), keys.end());
    return command.add_option(name)
        ->description(help)
        ->check(oneOf(names))
        ->each([=](const std::string &key) {
            take(static_cast<Enum>(std::ranges::find(names, key) - names.begin()));
        });
}

struct RecommenderOptions {
    RecommenderPlan plan;
    std::string preset;
    std::optional<double> lambda;
    std::optional<double> mu;
    std::optional<double> learningRate;
    std::optional<int> epochs;
    std::uint64_t seed = 1;

    RecommenderPlan settled() const
    {
        RecommenderPlan whole = plan;
        models::RecommenderSettings &settings = whole.recipe.settings;
        if (preset == "paper")
            settings = models::RecommenderSettings::paper();
        settings.lambda = lambda.value_or(settings.lambda);
        settings.mu = mu.value_or(settings.mu);
        settings.learningRate = learningRate.value_or(settings.learningRate);
        settings.epochs = epochs.value_or(settings.epochs);
        settings.seed = seed;
        return whole;
    }
};

} // namespace

void declareRecommenderTrain(CLI::App &command, const Globals &globals)
{
    auto options = std::make_shared<RecommenderOptions>();
    RecommenderPlan &plan = options->plan;

    command.add_option("--preset", options->preset, "paper is the paper's Table 5, which wants a GPU")
        ->check(oneOf({"default", "paper"}));
    addKeyedOption<QualitySource>(command, "--quality",
                                  "What counts as quality; by default observed dwell, if there is enough",
                                  QualitySourceKeys, [&plan](QualitySource source) { plan.source = source; });
    addKeyedOption<DwellMeasure>(command, "--measure", "How observed reading times become one number",
                                 DwellMeasureKeys,
                                 [&plan](DwellMeasure measure) { plan.recipe.measure = measure; });
    command.add_option("--variant", plan.variant, "Which network to keep")
        ->check(oneOf(keysOf(namedVariants({}), &Variant::key)));
    addKeyedOption<Comparison>(command, "--compare", "What else to train and report, separated by commas",
                               ComparisonKeys,
                               [&plan](Comparison comparison) { plan.comparisons.insert(comparison); })
        ->delimiter(',')
        ->take_all();
    command.add_option("--mu", options->mu, "The weight of quality against clicks")
        ->check(realNumber(0.0, 100.0));
    command.add_option("--lambda", options->lambda, "The weight of quality prediction")
        ->check(realNumber(0.0, 100.0));
    command.add_option("--epochs", options->epochs, "Passes over the log")->check(wholeNumber(1, 1000));
    command.add_option("--learning-rate", options->learningRate, "Of the Adam optimiser")
        ->check(realNumber(1e-7, 1.0));
    command.add_option("--seed", options->seed, "Of the network that is kept")->check(wholeNumber(0));
    command.add_option("--seeds", plan.seeds, "Report the mean of this many seeds")
        ->check(wholeNumber(1, 100));
    command
        .add_option("--test-days", plan.testDays,
                    "How many of the latest days to leave out; 0 learns from all")
        ->check(wholeNumber(0, 10'000));
    command.add_flag("--validate", plan.validates,
                     "Report on the days before the test period, and keep no model");
    addExamples(command, {{"Train, and see what quality gains and costs",
                           "--library desk.copydesk recommender train --compare baselines,mu"},
                          {"Try a setting without looking at the test days",
                           "--library desk.copydesk recommender train --mu 1 --validate"}});
    command.callback([options, printReport = addReportPrinter(command), &globals] {
        Database database = globals.database();
        printReport(trainRecommender(database, options->settled(), globals.scoringSetup(), reportProgress,
                                     reportCurve));
    });
}

void declareRecommenderEvaluate(CLI::App &command, const Globals &globals)
{
    addExamples(command, {{"Print AUC, MRR, nDCG and quality, for a script",
                           "--library desk.copydesk recommender evaluate --format json"}});
    command.callback([printReport = addReportPrinter(command), &globals] {
        Database database = globals.database();
        printReport(evaluateRecommender(database, globals.scoringSetup(), reportProgress));
    });
}

} // namespace copydesk::cli
