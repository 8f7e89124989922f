#include "app/cli/command.h"
#include "core/recommend/simulated_library.h"

namespace copydesk::cli {

void declareRecommenderSimulate(CLI::App &command, const Globals & /*globals*/)
{
    auto simulation = std::make_shared<Simulation>();
    auto out = std::make_shared<QString>();
    auto articles = std::make_shared<QString>();
    command.add_option("--out", *out, "The new library")->required()->type_name("FILE");
    command.add_option("--articles", *articles, "Real articles to use, instead of made-up ones")
        ->type_name("FILE");
    command.add_option("--impressions", simulation->impressions, "How many to simulate")
        ->check(wholeNumber(100, 1'000'000))
        ->capture_default_str();
    command.add_option("--seed", simulation->seed, "One seed gives one log")
        ->check(wholeNumber(0))
        ->capture_default_str();
    addExamples(command,
                {{"Make a library to try the recommender on", "recommender simulate --out trial.copydesk"}});
    command.callback([=, printReport = addReportPrinter(command)] {
        printReport(writeSimulatedLibrary(*out, *articles, *simulation, reportProgress));
    });
}

} // namespace copydesk::cli
