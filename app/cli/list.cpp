#include "app/cli/command.h"
#include "app/cli/score_formats.h"
#include "core/assessment/assessment_json.h"
#include "core/assessment/phrasing.h"
#include "core/error.h"
#include "core/json.h"
#include "core/library/database.h"
#include "core/library/fields.h"
#include "core/library/glm_preset.h"
#include "core/library/selection.h"
#include "core/library/texts.h"
#include "core/report/report.h"
#include "core/report/table_writer.h"
#include "core/scoring/library_scoring.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

struct ListOptions {
    std::string shortlist;
    View view;
    std::string from;
    std::string until;
    bool isRaw = false;
    std::size_t limit = std::numeric_limits<std::size_t>::max();
    std::string format = "text";
    bool withText = false;
    bool skipsScoring = false;
    QString out;
};

double dayStart(const std::string &text, double otherwise)
{
    const QDate day = QDate::fromString(QString::fromStdString(text), Qt::ISODate);
    if (!text.empty() && !day.isValid())
        throw Error(u"“%1” is not a date such as 2027-01-31."_s.arg(QString::fromStdString(text)));
    return text.empty() ? otherwise : static_cast<double>(day.startOfDay(Qt::UTC).toSecsSinceEpoch());
}

View viewFor(const ListOptions &options, Database &database)
{
    constexpr double Day = 86'400;
    constexpr double Never = std::numeric_limits<double>::infinity();
    const QString name = QString::fromStdString(options.shortlist);
    View view = options.view;
    if (name.isEmpty() || std::ranges::count(shortlists(), name, &ShortlistInfo::key) > 0) {
        view.shortlist = shortlistWithKey(name);
        view.isAdjusted = !options.isRaw;
        if (!options.from.empty() || !options.until.empty())
            view.dates = {dayStart(options.from, -Never), dayStart(options.until, Never) + Day};
    } else if (const auto saved = savedViews(database); saved.contains(name)) {
        view = saved[name];
        if (!options.view.sort.isEmpty())
            std::tie(view.sort, view.isDescending) = std::tie(options.view.sort, options.view.isDescending);
    } else {
        throw Error(u"There is no view “%1”. See list --help for the ready ones."_s.arg(name));
    }
    if (view.sort.isEmpty() && view.shortlist == Shortlist::All)
        view.sort = u"quality"_s;
    if (!view.sort.isEmpty() && view.sort != DwellSortKey
        && std::ranges::count(fields(), view.sort, &Field::key) == 0)
        throw CLI::ValidationError("--sort", "“" + view.sort.toStdString() + "” is not one of dwell, "
                                                 + CLI::detail::join(keysOf(fields(), &Field::key), ", "));
    return view;
}

QJsonValue observedJson(Database &database, const Entry &entry)
{
    Cursor row = database.query("SELECT q, visits, margin, bins FROM observed WHERE article = ?", entry.key);
    if (!row.next())
        return {};
    const auto bins = row.numbers<double>(3);
    const double total = std::reduce(bins.begin(), bins.end());
    return QJsonObject{
        {u"q"_s, rounded(row.real(0))},
        {u"visits"_s, row.real(1)},
        {u"margin"_s, rounded(row.real(2))},
        {u"approximate"_s, !(total > 0)},
        {u"distribution"_s,
         total > 0 ? jsonArray(bins, [total](double count) { return count / total; }) : QJsonValue()}};
}

QJsonObject assessmentJson(Database &database, const Entry &entry, qint64 model)
{
    QJsonObject json = storedAssessment(database, entry.text, model);
    if (json.isEmpty())
        json = toJson(Assessment{.words = entry.words, .warnings = {u"Not scored yet."_s}});
    return json;
}

void printJson(Database &database, const Selection &selection, qint64 model, bool withText)
{
    const auto orNull = [](const QString &text) { return text.isEmpty() ? QJsonValue() : text; };
    for (const Entry *entry : selection.rows) {
        QJsonObject json = assessmentJson(database, *entry, model);
        json[u"id"] = entry->id;
        json[u"title"] = entry->title;
        json[u"section"] = orNull(entry->section);
        json[u"author"] = orNull(entry->author);
        json[u"date"] = orNull(dayText(entry->published));
        json[u"url"] = orNull(urlOf(database, entry->key));
        json[u"teaser"] = entry->isTeaser;
        json[u"reviewed"] = entry->isReviewed;
        json[u"above_usual"] = rounded(entry->standing.aboveUsual());
        json[u"reason"] = selection.reasonFor(*entry);
        if (const QJsonValue observed = observedJson(database, *entry); observed.isObject())
            json[u"observed"] = observed;
        if (withText)
            json[u"body"] = loadText(database, entry->text).body;
        print(jsonLine(json));
    }
}

void printCsv(Database &database, const Selection &selection, qint64 model, bool withText)
{
    const ScoreFormat &csv = scoreFormats().at("csv");
    print((csv.header(withText).chopped(1) + u",section,author,date,observed_q,observed_visits,reason\n"_s)
              .toUtf8());
    for (const Entry *entry : selection.rows) {
        const Article article{entry->id, entry->title,
                              withText ? loadText(database, entry->text).body : QString()};
        Cells more;
        for (const QString &key : {u"section"_s, u"author"_s, u"date"_s, u"observed_dwell"_s, u"visits"_s})
            more += fieldWithKey(key).cellOf(*entry);
        const QString scores =
            csv.entry(article, assessmentFromJson(assessmentJson(database, *entry, model)), withText);
        print((scores.chopped(1) + u',' + csvLine(more << selection.reasonFor(*entry))).toUtf8());
    }
}

void printTable(const Selection &selection)
{
    constexpr int LongestHeadline = 70;
    QStringList keys{u"id"_s, u"quality"_s, u"predicted_dwell"_s};
    if (selection.catalogue->hasObservedDwell)
        keys << u"observed_dwell"_s << u"visits"_s;
    if (const QString &sort = selection.view.sort;
        !sort.isEmpty() && sort != DwellSortKey && sort != u"title")
        keys << sort;
    keys << u"words"_s;
    keys.removeDuplicates();
    Report::Section table{.header = keys + QStringList{u"headline"_s, u"why"_s}};
    for (const Entry *entry : selection.rows) {
        Cells &row = table.rows.emplace_back();
        for (const QString &key : std::as_const(keys))
            row += fieldWithKey(key).shownFor(*entry);
        row << entry->title.left(LongestHeadline) << selection.reasonFor(*entry);
    }
    print(toText({{}, {table}}).toUtf8());
}

void list(const ListOptions &options, const Globals &globals)
{
    Database database = globals.database();
    const View view = viewFor(options, database);
    if (!view.search.isEmpty())
        updateSearchIndex(database, reportProgress);
    if (database.isReadOnly() && hasUnscoredArticles(database))
        tell(u"The library is read-only, so what has no score yet is listed without one."_s);
    else if (!options.skipsScoring && !database.isReadOnly())
        LibraryScorer(database, globals.scoringSetup()).scoreLibrary(reportProgress);

    const qint64 model = scoringModel(database);
    if (usesPapersGlm(database))
        tell(papersGlmNotice());
    Selection selection =
        Selection::of(database, std::make_shared<Catalogue>(Catalogue::load(database, model)), view);
    if (selection.rows.empty())
        tell(selection.catalogue->entries.empty()
                 ? u"The library holds no articles yet. Add some with: import articles FILE"_s
                 : u"No article meets those conditions."_s);
    selection.rows.resize(std::min(options.limit, selection.rows.size()));
    if (!options.out.isEmpty())
        selection.exportTo(database, options.out);
    else if (options.format == "text")
        printTable(selection);
    else
        (options.format == "csv" ? printCsv : printJson)(database, selection, model, options.withText);
}

} // namespace

void declareList(CLI::App &command, const Globals &globals)
{
    auto options = std::make_shared<ListOptions>();
    View &view = options->view;
    QStringList ready;
    for (const ShortlistInfo &shortlist : shortlists())
        ready += shortlist.key;
    command
        .add_option("--view", options->shortlist,
                    u"A saved view's name, or: %1"_s.arg(ready.join(u", ")).toStdString())
        ->type_name("NAME");
    command.add_flag("--raw", options->isRaw, "Judge lowest and highest without regard to type and length");
    command
        .add_option("--sort", view.sort,
                    "quality, dwell, an aspect, above_usual, observed_dwell, predicted_dwell, words, date, …")
        ->type_name("KEY");
    command.add_flag("--descending", view.isDescending, "Highest first");
    command.add_option("--search", view.search, "Words, \"phrases\" and -words to leave out")
        ->type_name("TEXT");
    command.add_option("--section", view.section, "Only this section")->type_name("NAME");
    command.add_option("--author", view.author, "Only this author")->type_name("NAME");
    command.add_option("--type", view.type, "Only stories of this type")
        ->check(oneOf({"news", "brief", "feature", "opinion", "release", "list", "teaser"}));
    command.add_option("--from", options->from, "Published on this day or later")->type_name("DATE");
    command.add_option("--until", options->until, "Published on this day or earlier")->type_name("DATE");
    command.add_flag("--unreviewed", view.hidesReviewed, "Leave out what is marked as reviewed");
    command.add_option("--limit", options->limit, "At most this many")->check(wholeNumber(0))->type_name("N");
    command.add_option("--format", options->format, "How to print them")
        ->check(scoreFormatCheck())
        ->capture_default_str();
    command.add_flag("--with-text", options->withText, "Also print each body");
    command.add_flag("--no-scoring", options->skipsScoring, "Do not first score what has no score");
    command.add_option("--out", options->out, "Export to a .csv, .xlsx or .jsonl file, as the window does")
        ->type_name("FILE");
    addExamples(
        command,
        {{"Export the low-quality list", "--library desk.copydesk list --view lowest --out lowest.xlsx"},
         {"Find the worst-sourced stories of a section",
          "--library desk.copydesk list --sort referencing --section Sport --limit 20"},
         {"Print every score, for a script", "--library desk.copydesk list --format jsonl > scores.jsonl"}});
    command.callback([options, &globals] { list(*options, globals); });
}

} // namespace copydesk::cli
