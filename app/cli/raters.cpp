#include "core/ratings/raters.h"
#include "app/cli/command.h"
#include "core/assessment/phrasing.h"
#include "core/json.h"
#include "core/library/database.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

Report ratersReport(Database &database)
{
    const std::vector<Rater> all = raters(database);
    const auto raterJson = [](const Rater &rater) {
        return QJsonObject{{u"name"_s, rater.name},
                           {u"rated"_s, rater.rated},
                           {u"skipped"_s, rater.skipped},
                           {u"waiting"_s, rater.waiting},
                           {u"excluded"_s, rater.isExcluded}};
    };
    return {countText(std::ssize(all), u"rater."_s, u"raters."_s),
            {ratersTable(all)},
            {{u"raters"_s, jsonArray(all, raterJson)}}};
}

} // namespace

void declareRaters(CLI::App &command, const Globals &globals)
{
    const auto addChange = [&](const char *name, const char *purpose,
                               void (*change)(Database &, const QString &)) {
        auto rater = std::make_shared<QString>();
        CLI::App *subcommand = command.add_subcommand(name, purpose);
        subcommand->add_option("name", *rater, "The rater")->required();
        subcommand->callback([rater, change, &globals] {
            Database database = globals.database();
            change(database, *rater);
        });
    };
    command.require_subcommand(0, 1);
    command.add_subcommand("list", "Only list them, as is done after each change");
    addChange("exclude", "Keep a rater's ratings out of studies, training and tables",
              [](Database &database, const QString &rater) { setExcluded(database, rater, true); });
    addChange("restore", "Count a rater's ratings again",
              [](Database &database, const QString &rater) { setExcluded(database, rater, false); });
    addChange("release", "Take back the articles that a rater has waiting",
              [](Database &database, const QString &rater) { releaseAssignments(database, rater); });
    command.callback([printReport = addReportPrinter(command), &globals] {
        Database database = globals.database();
        printReport(ratersReport(database));
    });
}

} // namespace copydesk::cli
