#include "app/cli/command.h"
#include "core/library/database.h"
#include "core/library/models.h"
#include "core/library/texts.h"
#include "core/scoring/library_scoring.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {

void declareRefresh(CLI::App &command, const Globals &globals)
{
    const auto printReport = addReportFormat(command);
    addExamples(command,
                {{"Score overnight, so that list answers at once", "--library desk.copydesk refresh"}});
    command.callback([printReport, &globals] {
        Database database = globals.database();
        updateSearchIndex(database, reportProgress);
        LibraryScorer scorer(database, globals.scoringSetup());
        const qint64 scored = scorer.scoreLibrary(reportProgress);
        dropStaleScores(database);
        printReport(u"Articles scored: %1\n"_s.arg(scored), {{u"scored"_s, scored}});
    });
}

} // namespace copydesk::cli
