#include "app/cli/command.h"
#include "core/error.h"
#include "core/library/database.h"
#include "core/ratings/assignments.h"
#include "core/ratings/sample.h"
#include "core/report/report.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

struct AssignRequest {
    std::vector<QString> raters;
    std::vector<QString> ids;
    std::size_t count = 20;
    int overlap = 100;
    QString folder;
    bool readsTexts = false;
};

std::vector<qint64> textsToAssign(const AssignRequest &request, Database &database)
{
    std::vector<qint64> texts;
    for (qint64 text = 0; request.readsTexts && std::cin >> text;)
        texts.push_back(text);
    for (const QString &id : request.ids) {
        if (texts.emplace_back(textWithId(database, id)) == 0)
            throw Error(u"No article has the id “%1”. To see the ids: list"_s.arg(id));
    }
    if (!texts.empty())
        return texts;
    texts = sampleTexts(database, RatingProtocol::of(database), {}, request.count);
    if (!texts.empty() && texts.size() < request.count)
        tell(u"Only %1 articles of the protocol's lengths were left to assign."_s.arg(texts.size()));
    return texts;
}

} // namespace

void declareAssign(CLI::App &command, const Globals &globals)
{
    auto request = std::make_shared<AssignRequest>();
    CLI::Option *ids = command.add_option("ID", request->ids, "The articles to assign, in place of a sample");
    command.add_option("--rater", request->raters, "Once for each rater")
        ->required()
        ->allow_extra_args(false)
        ->type_name("NAME");
    command
        .add_option("--count", request->count,
                    "How many articles to sample. With 0, it only writes the files again")
        ->check(wholeNumber(0, 1'000'000))
        ->capture_default_str()
        ->excludes(ids);
    command
        .add_option("--overlap", request->overlap,
                    "The percentage of articles that get the protocol's number of raters, and not one")
        ->check(wholeNumber(0, 100))
        ->capture_default_str();
    command.add_option("--out", request->folder, "Where to write a file for each rater")
        ->required()
        ->type_name("DIR");
    // The window's selection: the keys of texts, on standard input.
    command.add_flag("--texts", request->readsTexts)->group("");
    addExamples(command, {{"Give two raters the same 40 articles",
                           "--library desk.copydesk assign --rater Ana --rater Bo --count 40 --out outbox"},
                          {"Give one rater two particular articles",
                           "--library desk.copydesk assign --rater Cy --out outbox a17 a23"}});
    command.callback([request, printReport = addReportPrinter(command), &globals] {
        Database database = globals.database();
        printReport(assignTexts(database, {{request->raters.begin(), request->raters.end()},
                                           textsToAssign(*request, database),
                                           request->overlap / 100.0,
                                           request->folder}));
    });
}

} // namespace copydesk::cli
