#include "app/cli/command.h"
#include "core/assessment/phrasing.h"
#include "core/error.h"
#include "core/files.h"
#include "core/library/database.h"
#include "core/ratings/raters.h"
#include "core/ratings/rating_tables.h"
#include "core/ratings/team_file.h"
#include "core/report/table_writer.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

struct RatingExport {
    QString format;
    QString layout = ratingLayouts().front().key;
    QString rater;
    QString file;
};

void exportRatings(const RatingExport &request, Database &database)
{
    if (raters(database).empty())
        tell(u"The library holds no ratings yet."_s);
    const QString rater = request.rater.isEmpty() ? QString() : knownRater(database, request.rater);
    if (request.format == u"ratings" || request.file.endsWith(TeamFile::RatingsSuffix, Qt::CaseInsensitive)) {
        const QByteArray bytes = TeamFile::ratingsOf(database, rater).bytes();
        request.file.isEmpty() ? print(bytes) : writeFile(request.file, bytes);
        return;
    }
    const Report::Section table =
        std::ranges::find(ratingLayouts(), request.layout, &RatingLayout::key)->table(database, rater);
    if (!request.file.isEmpty()) {
        exportSection(table, request.file);
        return;
    }
    QString csv = csvLine({table.header.begin(), table.header.end()});
    for (const Cells &row : table.rows)
        csv += csvLine(row);
    print(csv.toUtf8());
}

void declareExportRatings(CLI::App &command, const Globals &globals)
{
    auto request = std::make_shared<RatingExport>();
    const std::vector<std::string> layouts = keysOf(ratingLayouts(), &RatingLayout::key);
    command
        .add_option("--format", request->format, "What to print: a table, or a file for other desks to merge")
        ->check(oneOf({"csv", "ratings"}))
        ->default_str("csv");
    command.add_option("--layout", request->layout, "A row for each rating, mark, article or submission")
        ->check(oneOf(layouts))
        ->default_str(layouts.front());
    command.add_option("--rater", request->rater, "Only this rater's")->type_name("NAME");
    command
        .add_option("--out", request->file,
                    "Write a .csv, .xlsx, .jsonl or .ratings file instead of printing")
        ->type_name("FILE")
        ->check(notALibrary());
    addExamples(command,
                {{"Print a row for each rating", "--library desk.copydesk export ratings > ratings.csv"},
                 {"Write each article's means as a workbook",
                  "--library desk.copydesk export ratings --layout means --out means.xlsx"},
                 {"Write one rater's work for the lead to merge",
                  "--library desk.copydesk export ratings --rater Ana --out Ana.ratings"}});
    command.callback([request, &globals] {
        Database database = globals.database();
        exportRatings(*request, database);
    });
}

} // namespace

void declareExport(CLI::App &command, const Globals &globals)
{
    command.require_subcommand(1);
    declareExportRatings(
        *command.add_subcommand("ratings", "Write the ratings as a table, or as a file for another desk"),
        globals);
    addExamples(command,
                {{"Write them as a workbook", "--library desk.copydesk export ratings --out ratings.xlsx"}},
                "For articles and their scores, use: list --out FILE");
}

} // namespace copydesk::cli
