#include "app/cli/command.h"
#include "core/error.h"
#include "core/formats/table.h"
#include "core/formats/text_file.h"
#include "core/json.h"
#include "core/library/click_logs.h"
#include "core/library/database.h"
#include "core/recommend/top_lists.h"
#include "core/report/table_writer.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

struct TopListOptions {
    std::vector<QString> readers;
    QString readerFile;
    QString candidateFile;
    ListRequest request;

    /// With an id on each line.
    static QStringList idsIn(const QString &path)
    {
        if (path.isEmpty())
            return {};
        QStringList ids;
        TextFile file(path);
        while (const auto line = file.readLine())
            ids += textOf(*line).trimmed();
        ids.removeAll(QString());
        if (ids.isEmpty())
            throw Error(u"%1 holds no ids."_s.arg(path));
        return ids;
    }

    TopLists lists(Database &database, const Globals &globals) const
    {
        ListRequest whole = request;
        whole.readers = QStringList(readers.begin(), readers.end()) + idsIn(readerFile);
        whole.candidates = idsIn(candidateFile);
        return {database, whole, globals.scoringSetup(), reportProgress};
    }
};

std::shared_ptr<TopListOptions> addTopListOptions(CLI::App &command)
{
    auto options = std::make_shared<TopListOptions>();
    command.add_option("--reader", options->readers, "A reader's id in the log, or their pseudonym")
        ->type_name("ID");
    command.add_option("--top", options->request.length, "How many articles a list has")
        ->check(wholeNumber(1, 10'000))
        ->capture_default_str();
    command
        .add_option("--days", options->request.days,
                    "Choose among what was shown or published in the log's last days")
        ->check(wholeNumber(1, 100'000))
        ->capture_default_str();
    command
        .add_option("--candidates", options->candidateFile,
                    "Or among these articles, with an id on each line")
        ->type_name("FILE");
    return options;
}

QJsonArray listedJson(const std::vector<ListedArticle> &articles, const QString &weightKey)
{
    return jsonArray(articles, [&](const ListedArticle &article) {
        return QJsonObject{{u"id"_s, article.entry->id},
                           {u"title"_s, article.entry->title},
                           {weightKey, rounded(article.weight)},
                           {u"q"_s, rounded(article.q)},
                           {u"low_quality"_s, article.isLowQuality}};
    });
}

void forEachListedRow(const TopLists &lists, const std::function<void(const Cells &)> &write)
{
    lists.forEach(lists.stored().chosen, [&](const TopList &list) {
        for (qint64 rank = 0; const ListedArticle &article : list.articles)
            write({list.reader,
                   Cell::count(++rank),
                   article.entry->id,
                   article.entry->title,
                   {article.weight, 4},
                   {article.q, 2}});
    });
}

Report::Section listedSection(const QString &title, const std::vector<ListedArticle> &articles,
                              const QString &weightName)
{
    Report::Section section{title, {}, {u"headline"_s, weightName, u"q"_s}};
    for (const ListedArticle &article : articles)
        section.rows += Cells{article.entry->title, {article.weight, 3}, {article.q, 1}};
    return section;
}

} // namespace

void declareRecommenderRank(CLI::App &command, const Globals &globals)
{
    const auto options = addTopListOptions(command);
    auto format = std::make_shared<std::string>("jsonl");
    auto out = std::make_shared<QString>();
    command.add_option("--out", *out, "Write a CSV, XLSX or JSON Lines table instead, whole or not at all")
        ->type_name("FILE");
    command
        .add_option("--readers", options->readerFile,
                    "Readers' ids, one on each line; by default all, by pseudonym")
        ->type_name("FILE");
    command.add_option("--format", *format, "A line for each reader, or a row for each article")
        ->check(oneOf({"jsonl", "csv"}))
        ->capture_default_str();
    addExamples(command, {{"Print five articles for each of some readers",
                           "--library desk.copydesk recommender rank --readers ids.txt --top 5"},
                          {"Write every reader's list as a table",
                           "--library desk.copydesk recommender rank --out lists.csv"}});
    command.callback([options, format, out, &globals] {
        Database database = globals.database();
        const TopLists lists = options->lists(database, globals);
        if (isSimulated(database))
            tell(u"This library’s readers are simulated."_s);
        const QStringList header = u"reader,rank,article_id,title,score,q"_s.split(u',');
        if (!out->isEmpty()) {
            TableWriter writer(*out, header);
            forEachListedRow(lists, [&](const Cells &row) { writer.add(row); });
            writer.finish();
        } else if (*format == "csv") {
            print(csvLine({header.begin(), header.end()}).toUtf8());
            forEachListedRow(lists, [](const Cells &row) { print(csvLine(row).toUtf8()); });
        } else {
            lists.forEach(lists.stored().chosen, [](const TopList &list) {
                print(jsonLine(
                    {{u"reader"_s, list.reader}, {u"articles"_s, listedJson(list.articles, u"score"_s)}}));
            });
        }
    });
}

void declareRecommenderExplain(CLI::App &command, const Globals &globals)
{
    const auto options = addTopListOptions(command);
    command.get_option("--reader")->required()->expected(1);
    addExamples(command, {{"See what quality changes for one reader",
                           "--library desk.copydesk recommender explain --reader U81994"}});
    command.callback([options, printReport = addReportPrinter(command), &globals] {
        Database database = globals.database();
        const TopLists lists = options->lists(database, globals);
        Report report{isSimulated(database) ? u"This reader is simulated."_s : QString()};
        lists.forEach(lists.stored().plain, [&](const TopList &list) {
            report.sections.push_back(listedSection(u"For clicks alone (NRMS)"_s, list.articles, u"score"_s));
            report.figures[u"without_quality"] = listedJson(list.articles, u"score"_s);
        });
        lists.forEach(lists.stored().chosen, [&](const TopList &list) {
            report.sections.push_back(listedSection(lists.stored().variant.name, list.articles, u"score"_s));
            report.sections.push_back(
                listedSection(u"History, latest first"_s, list.history, u"attention"_s));
            report.figures[u"with_quality"] = listedJson(list.articles, u"score"_s);
            report.figures[u"history"] = listedJson(list.history, u"attention"_s);
        });
        report.figures[u"method"] = lists.stored().variant.name;
        printReport(report);
    });
}

} // namespace copydesk::cli
