#include "app/cli/command.h"
#include "core/dwell/observed_dwell.h"
#include "core/dwell/observed_report.h"
#include "core/library/database.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {

void declareDwell(CLI::App &command, const Globals &globals)
{
    auto measure = std::make_shared<QString>();
    auto listed = std::make_shared<int>(5);
    command.add_option("--use", *measure, "Switch to another of the library's measures of time")
        ->type_name("MEASURE");
    command.add_option("--limit", *listed, "How many stories to list at each end")
        ->check(wholeNumber(1))
        ->capture_default_str();
    addExamples(command, {{"After importing dwell, show ten stories at each end",
                           "--library desk.copydesk dwell --limit 10"}});
    command.callback([=, printReport = addReportPrinter(command), &globals] {
        Database database = globals.database();
        if (database.integer("SELECT 1 FROM observed") == 0)
            tell(u"The library holds no dwell times yet. Add some with: import dwell FILE"_s);
        if (!measure->isEmpty())
            useDwellMeasure(database, *measure);
        printReport(dwellReport(database, *listed));
    });
}

} // namespace copydesk::cli
