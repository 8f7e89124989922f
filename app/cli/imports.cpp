#include "app/cli/command.h"
#include "core/importing/import_run.h"
#include "core/library/database.h"
#include "core/report/report.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {

void declareImports(CLI::App &command, const Globals &globals)
{
    command.require_subcommand(1);
    CLI::App &list = *command.add_subcommand("list", "Show past imports, latest first");
    addExamples(list, {{"See their numbers and outcomes", "--library desk.copydesk imports list"}});
    list.callback([printReport = addReportPrinter(list), &globals] {
        Database database = globals.database();
        Report::Section table{.header = {u"import"_s, u"when"_s, u"kind"_s, u"source"_s, u"outcome"_s}};
        for (const PastImport &past : pastImports(database))
            table.rows += Cells{Cell::count(past.key), past.startedAt.toString(Qt::ISODate), past.kind,
                                past.source, past.outcome};
        printReport({table.rows.isEmpty() ? u"Nothing has been imported."_s : QString(), {table}});
    });

    auto keys = std::make_shared<std::vector<qint64>>();
    CLI::App &undo = *command.add_subcommand("undo", "Take back what imports stored");
    undo.add_option("NUMBER", *keys, "As imports list shows it")->required()->check(wholeNumber(1));
    addExamples(undo, {{"Take back the third import", "--library desk.copydesk imports undo 3"}});
    undo.callback([keys, printReport = addReportPrinter(undo), &globals] {
        Database database = globals.database();
        QStringList outcomes;
        for (const qint64 key : *keys)
            outcomes += undoImport(database, key);
        printReport({outcomes.join(u' ')});
    });
    addExamples(command, {{"Find an import", "--library desk.copydesk imports list"},
                          {"Take it back", "--library desk.copydesk imports undo 3"}});
}

} // namespace copydesk::cli
