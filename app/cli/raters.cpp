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
    return {all.empty() ? u"No raters yet. Start with: assign, or import ratings"_s
                        : countText(std::ssize(all), u"rater."_s, u"raters."_s),
            {ratersTable(all)},
            {{u"raters"_s, jsonArray(all, raterJson)}}};
}

} // namespace

void declareRaters(CLI::App &command, const Globals &globals)
{
    const auto addChange = [&](const char *name, const char *purpose, const char *example,
                               void (*change)(Database &, const QString &)) {
        auto rater = std::make_shared<QString>();
        CLI::App *subcommand = command.add_subcommand(name, purpose);
        subcommand->add_option("NAME", *rater, "The rater")->required();
        addExamples(*subcommand, {{example, std::string("--library desk.copydesk raters ") + name + " Bo"}});
        subcommand->callback([rater, change, &globals] {
            Database database = globals.database();
            change(database, *rater);
        });
    };
    command.require_subcommand(0, 1);
    addExamples(*command.add_subcommand("list", "List the raters, as is also done after each change"),
                {{"See how far each has come", "--library desk.copydesk raters list"}});
    addChange("exclude", "Keep a rater's ratings out of studies, training and tables",
              "Leave Bo's ratings out",
              [](Database &database, const QString &rater) { setExcluded(database, rater, true); });
    addChange("restore", "Count a rater's ratings again", "Count them again",
              [](Database &database, const QString &rater) { setExcluded(database, rater, false); });
    addChange("release", "Take back the articles that a rater has waiting",
              "Free them, to assign them to others",
              [](Database &database, const QString &rater) { releaseAssignments(database, rater); });
    addExamples(command,
                {{"See how far each has come, for a script", "--library desk.copydesk raters --format json"},
                 {"Leave one rater's ratings out", "--library desk.copydesk raters exclude Bo"}});
    command.callback([printReport = addReportPrinter(command), &globals] {
        Database database = globals.database();
        printReport(ratersReport(database));
    });
}

} // namespace copydesk::cli
