#include "app/cli/command.h"

namespace copydesk::cli {

void declareTrain(CLI::App &command, const Globals &globals)
{
    command.require_subcommand(1);
    declareTrainAspects(
        *command.add_subcommand("aspects", "Train the model that scores the 14 aspects and quality"),
        globals);
    declareTrainDwell(*command.add_subcommand("dwell", "Fit the dwell estimate to a library's readers"),
                      globals);
    addExamples(command, {{"Learn from the newsroom's ratings", "--library desk.copydesk train aspects"},
                          {"Learn from its readers' times", "--library desk.copydesk train dwell"}});
}

} // namespace copydesk::cli
