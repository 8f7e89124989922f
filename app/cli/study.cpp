#include "core/study/study.h"
#include "app/cli/command.h"
#include "core/error.h"
#include "core/files.h"
#include "core/library/database.h"
#include "core/library/kept_study.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

void exportTables(const Report &report, const QString &folder, const QString &suffix)
{
    createFolder(folder);
    for (const Report::Section &section : report.sections) {
        if (!section.rows.isEmpty())
            exportSection(section,
                          u"%1/%2.%3"_s.arg(folder, section.title.toLower().replace(u' ', u'-'), suffix));
    }
}

} // namespace

void declareStudy(CLI::App &command, const Globals &globals)
{
    auto folder = std::make_shared<QString>();
    auto suffix = std::make_shared<QString>(u"csv"_s);
    CLI::Option *exporting =
        command.add_option("--export", *folder, "Also write each table to this folder")->type_name("DIR");
    command.add_option("--as", *suffix, "The format of those tables")
        ->check(oneOf({"csv", "xlsx", "jsonl"}))
        ->default_str("csv")
        ->needs(exporting);
    const auto printReport = addReportPrinter(command);
    addExamples(command, {{"Print the report", "--library desk.copydesk study"},
                          {"Also write its tables as workbooks",
                           "--library desk.copydesk study --export tables --as xlsx"}});
    command.callback([=, &globals] {
        Database database = globals.database();
        const std::vector<RatedText> rated = ratedTexts(database);
        const Report report = studyRatings(database, rated, reportProgress);
        printReport(report);
        if (!folder->isEmpty())
            exportTables(report, *folder, *suffix);
        keepStudy(database, report, rated);
    });
}

} // namespace copydesk::cli
