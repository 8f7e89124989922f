#include "app/cli/command.h"
#include "core/error.h"
#include "core/importing/article_import.h"
#include "core/importing/dwell_import.h"
#include "core/importing/impression_import.h"
#include "core/importing/impression_layouts.h"
#include "core/importing/rating_import.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/report/report.h"
#include "core/report/table_writer.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

struct Importer {
    ImportKind kind;
    void (*run)(ImportRun &);
    const char *purpose;
    std::vector<Example> examples;
};

const std::vector<Importer> &importers()
{
    static const std::vector<Importer> table{
        {ImportKind::Articles,
         importArticles,
         "Import tables, documents, folders, WordPress exports, feeds and web pages",
         {{"See how an export would be read",
           "--library desk.copydesk import articles export.xlsx --preview"},
          {"Import it, naming a column that was not recognised",
           "--library desk.copydesk import articles export.xlsx --column body=Story"},
          {"Import a folder of documents", "--library desk.copydesk import articles drafts/"}}},
        {ImportKind::Ratings,
         importRatings,
         "Import tables, Label Studio exports, and the files that desks send",
         {{"Merge what two raters sent back",
           "--library desk.copydesk import ratings Ana.ratings Bo.ratings"},
          {"Import a table, and keep its bad rows to mend",
           "--library desk.copydesk import ratings ratings.csv --rejected rejected.csv"}}},
        {ImportKind::Dwell,
         importDwell,
         "Import analytics exports: single visits, heartbeats, histograms or averages",
         {{"Add reading times to the library's articles", "--library desk.copydesk import dwell visits.csv"},
          {"Start from an analytics export alone",
           "--library desk.copydesk import dwell --create-articles posts.csv"}}},
        {ImportKind::Impressions,
         importImpressions,
         "Import click logs: a plain table, MIND, EB-NeRD or PENS",
         {{"Import a log in the layout of MIND",
           "--library desk.copydesk import impressions news.tsv behaviors.tsv"}}},
    };
    return table;
}

struct ImportRequest {
    std::vector<QString> sources;
    std::vector<QString> columns;
    QString rejectedFile;
    ImportOptions options;
};

/// The rejected rows as they were, after where they stood and why, so that they can be mended and imported.
class RejectedRows
{
public:
    explicit RejectedRows(QString path)
        : m_path(std::move(path))
    {
    }

    void add(const Table &row, const QString &reason)
    {
        if (m_path.isEmpty())
            return;
        if (!m_writer)
            m_writer = std::make_unique<TableWriter>(
                m_path, QStringList{u"rejected at"_s, u"rejected because"_s} + row.about().names);
        const QStringList cells = QStringList{row.place(), reason} + row.allCells();
        m_writer->add({cells.begin(), cells.end()});
    }

    void finish()
    {
        if (m_writer)
            m_writer->finish();
    }

private:
    QString m_path;
    std::unique_ptr<TableWriter> m_writer;
};

QString previewText(const ImportPreview &preview)
{
    Report::Section columns{.header = {u"column"_s, u"in the file"_s, u"first value"_s}};
    for (const auto &[key, name] : preview.columns)
        columns.rows +=
            Cells{key, name,
                  name.isEmpty() ? name : preview.rows.value(0).value(preview.names.indexOf(name)).left(60)};
    return toText({(preview.notices + QStringList{preview.problem}).join(u' '), {columns}});
}

void importAll(const Importer &importer, ImportRequest request, const Globals &globals,
               const std::function<void(const QString &, const QJsonObject &)> &printAs)
{
    for (const QString &choice : request.columns)
        request.options.columns[choice.section(u'=', 0, 0).trimmed().toLower()] = choice.section(u'=', 1);
    if (importer.kind == ImportKind::Impressions)
        std::ranges::stable_partition(request.sources, isArticlesOfLog);
    Database database = globals.database();
    RejectedRows rejected(request.rejectedFile);
    ImportOutcome total;
    QJsonArray keys;
    QStringList failures;
    for (const QString &source : request.sources) {
        ImportRun run(database, importer.kind, source, request.options, reportProgress,
                      [&](const Table &row, const QString &reason) { rejected.add(row, reason); });
        try {
            run.perform(importer.run);
        } catch (const Error &failure) {
            failures += messageOf(failure);
            continue;
        }
        if (request.options.isPreview)
            printAs(previewText(run.preview()), toJson(run.preview()));
        total.add(run.outcome());
        if (run.outcome().key != 0)
            keys.append(run.outcome().key);
    }
    rejected.finish();

    if (!request.options.isPreview && failures.size() < std::ssize(request.sources)) {
        for (const QString &message : total.notices + total.rejections)
            tell(message);
        if (total.rejected > total.rejections.size() && request.rejectedFile.isEmpty())
            tell(u"More were rejected. To see them all, add --rejected FILE.csv."_s);
        QJsonObject json = toJson(total);
        json[u"imports"] = keys;
        printAs(total.countsText() + u".\n"_s, json);
        if (!failures.isEmpty())
            failures += u"The other files were imported: %1."_s.arg(total.countsText());
    }
    if (!failures.isEmpty())
        throw Error(failures.join(u' '));
}

void declareImporter(CLI::App &command, const Importer &importer, const Globals &globals)
{
    auto request = std::make_shared<ImportRequest>();
    command.add_option("FILE", request->sources, "What to import")->required();
    command
        .add_option("--column", request->columns,
                    "Which of the file's columns is which, or none; remembered for such files")
        ->allow_extra_args(false)
        ->check([](const std::string &choice) {
            return choice.find('=') == std::string::npos
                       ? "“" + choice + "” is not KEY=NAME, such as body=Story"
                       : "";
        })
        ->type_name("KEY=NAME");
    command.add_option("--dates", "How to read 03/04/2026, where the file does not show it")
        ->check(oneOf({"day-first", "month-first"}))
        ->each([=](const std::string &order) {
            request->options.dates = order == "day-first" ? DateOrder::DayFirst : DateOrder::MonthFirst;
        });
    command.add_option("--rejected", request->rejectedFile, "Save the rejected rows, with reasons")
        ->type_name("FILE");
    command.add_flag("--preview", request->options.isPreview,
                     "Show how the file would be read, and store nothing");
    if (importer.kind == ImportKind::Dwell || importer.kind == ImportKind::Impressions) {
        command.add_option("--unit", request->options.unit, "Of the times, where the file does not show it")
            ->check(oneOf({"seconds", "milliseconds", "minutes"}));
        command.add_flag("--create-articles", request->options.createsArticles,
                         "Make articles from the file's headlines or text");
    }
    addExamples(command, importer.examples);
    command.callback([request, printAs = addReportFormat(command), &importer, &globals] {
        importAll(importer, *request, globals, printAs);
    });
}

} // namespace

void declareImport(CLI::App &command, const Globals &globals)
{
    command.require_subcommand(1);
    for (const Importer &importer : importers())
        declareImporter(*command.add_subcommand(keyOf(importer.kind).toStdString(), importer.purpose),
                        importer, globals);
    addExamples(command,
                {{"Start with a CMS's export", "--library desk.copydesk import articles export.xlsx"},
                 {"Add reading times to it", "--library desk.copydesk import dwell visits.csv"}},
                "Importing a file twice counts nothing twice. To take an import back: imports undo");
}

} // namespace copydesk::cli
