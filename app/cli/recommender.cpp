#include "app/cli/command.h"

namespace copydesk::cli {

void declareRecommender(CLI::App &command, const Globals &globals)
{
    command.require_subcommand(1);
    declareRecommenderTrain(
        *command.add_subcommand("train", "Train on all but the latest days, and report on those"), globals);
    declareRecommenderEvaluate(
        *command.add_subcommand("evaluate", "Report on the days that training left out"), globals);
    declareRecommenderRank(*command.add_subcommand("rank", "Write a top list for each reader"), globals);
    declareRecommenderExplain(
        *command.add_subcommand("explain", "Show one reader's lists without and with quality"), globals);
    declareRecommenderSimulate(*command.add_subcommand("simulate", "Write a library of simulated clicks"),
                               globals);
    addExamples(command,
                {{"After importing impressions, train", "--library desk.copydesk recommender train"},
                 {"Then write the lists", "--library desk.copydesk recommender rank --out lists.csv"}});
}

} // namespace copydesk::cli
