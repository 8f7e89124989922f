#include "app/cli/command.h"
#include "core/library/database.h"
#include "core/library/glm_preset.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {

void declarePreset(CLI::App &command, const Globals &globals)
{
    auto choice = std::make_shared<QString>();
    command.add_option("WEIGHTS", *choice, "paper for its Table 3, or model for the active model's own")
        ->check(oneOf({"paper", "model"}));
    const auto printReport = addReportFormat(command);
    addExamples(command, {{"Show which are in use", "--library desk.copydesk preset"},
                          {"Use the paper's weights", "--library desk.copydesk preset paper"}});
    command.callback([=, &globals] {
        Database database = globals.database();
        if (!choice->isEmpty())
            setUsesPapersGlm(database, *choice == u"paper");
        if (usesPapersGlm(database))
            printReport(papersGlmNotice() + u'\n', {{u"preset"_s, u"paper"_s}});
        else
            printReport(u"Quality uses the active model's own weights.\n"_s, {{u"preset"_s, u"model"_s}});
    });
}

} // namespace copydesk::cli
