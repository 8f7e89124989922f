#include "app/cli/command.h"
#include "core/dwell/dwell_training.h"
#include "core/dwell/general_dwell_training.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/report/report.h"
#include "core/scoring/library_scoring.h"
#include "core/scoring/model.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

struct TrainDwellOptions {
    bool isGeneral = false;
    bool readsHeadlinesOnly = false;
    GeneralDwellSources sources;
    QString out;
};

Report trainGeneralDwell(const TrainDwellOptions &options, const Globals &globals)
{
    SentenceEncoder encoder(globals.encoderSetup());
    const auto [dwell, checks, headlines] = fitGeneralDwell(options.sources, encoder);
    saveGeneralDwell(dwell, options.out);
    saveGeneralHeadlines(headlines, options.out);

    Report report{.sections = {{.header = {u"effect"_s, u"articles"_s, u"Pearson, out of fold"_s}}}};
    for (const auto &check : checks) {
        report.sections.front().rows += Cells{check.effect, Cell::count(check.articles), {check.pearson, 2}};
        report.figures[check.effect] =
            QJsonObject{{u"articles"_s, check.articles}, {u"pearson"_s, rounded(check.pearson)}};
    }
    return report;
}

} // namespace

void declareTrainDwell(CLI::App &command, const Globals &globals)
{
    auto options = std::make_shared<TrainDwellOptions>();
    CLI::Option *const headlinesOnly =
        command.add_flag("--headlines-only", options->readsHeadlinesOnly, "Leave the stories' text unread");
    CLI::Option *const general = command
                                     .add_flag("--general", options->isGeneral,
                                               "Fit the estimate that is not tied to one newsroom's readers")
                                     ->excludes(headlinesOnly);
    const auto addPath = [&](const char *name, auto &target, const char *help, const char *type = "FILE") {
        general->needs(command.add_option(name, target, help)
                           ->needs(general)
                           ->type_name(type)
                           ->group("With --general, which needs them all"));
    };
    GeneralDwellSources &sources = options->sources;
    addPath("--parsely", sources.headlineExports, "Parse.ly post exports, for the effect of the headline");
    addPath("--marfeel", sources.bodyExport, "A Marfeel export with a text column, for the effect of length");
    addPath("--study-articles", sources.studyArticles,
            "The texts of a reading study, for the effect of difficulty");
    addPath("--study-visits", sources.studyVisits, "Its table of article_id and seconds");
    addPath("--articles", sources.referenceArticles,
            "Articles whose mean estimate is set to the paper's mean q");
    addPath("--out", options->out, "The model's folder", "DIR");
    addExamples(command,
                {{"After importing dwell, fit the estimate to it", "--library desk.copydesk train dwell"},
                 {"Learn from the headlines alone", "--library desk.copydesk train dwell --headlines-only"}},
                "With --library, it fits the estimate to the library's dwell times, and makes the result "
                "active if it is better.");
    command.callback([options, printReport = addReportPrinter(command), &globals] {
        if (options->isGeneral) {
            printReport(trainGeneralDwell(*options, globals));
            return;
        }
        Database database = globals.database();
        printReport(trainDwell(database, globals.scoringSetup(), !options->readsHeadlinesOnly, reportProgress,
                               reportCurve));
    });
}

} // namespace copydesk::cli
