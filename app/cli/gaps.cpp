#include "core/ratings/gaps.h"
#include "app/cli/command.h"
#include "core/assessment/phrasing.h"
#include "core/error.h"
#include "core/json.h"
#include "core/library/database.h"

using namespace Qt::StringLiterals;

namespace copydesk::cli {
namespace {

struct Ruling {
    QString id;
    QString measure;
    std::optional<int> mark;
};

QJsonObject gapJson(const Gap &gap)
{
    return {{u"id"_s, gap.id},
            {u"measure"_s, infoOf(gap.measure).key},
            {u"points"_s, gap.points},
            {u"marks"_s, gap.marks},
            {u"settled"_s, gap.settled}};
}

void applyRuling(const Ruling &ruling, Database &database)
{
    const auto measure = measureWithKey(ruling.measure.toLower());
    if (!measure)
        throw Error(u"“%1” is none of the 15 measures. See: gaps"_s.arg(ruling.measure));
    std::vector<Gap> found = gaps(database);
    std::erase_if(found, [&](const Gap &gap) { return gap.id != ruling.id || gap.measure != measure; });
    if (found.empty())
        throw Error(u"The article “%1” has no gap on %2. See: gaps"_s.arg(ruling.id, ruling.measure));
    for (const Gap &gap : found)
        adjudicate(database, gap.text, gap.measure, ruling.mark);
}

} // namespace

void declareGaps(CLI::App &command, const Globals &globals)
{
    addExamples(command, {{"See where raters disagree", "--library desk.copydesk gaps"}});
    command.callback([printReport = addReportPrinter(command), &globals] {
        Database database = globals.database();
        const std::vector<Gap> found = gaps(database);
        const auto settled =
            std::ranges::count_if(found, [](const Gap &gap) { return !std::isnan(gap.settled); });
        printReport(
            {found.empty()
                 ? u"No gaps: no article has two ratings that are two points or more apart."_s
                 : u"%1, %2 settled."_s.arg(countText(std::ssize(found), u"gap"_s, u"gaps"_s)).arg(settled),
             {gapsTable(found)},
             {{u"gaps"_s, jsonArray(found, gapJson)}}});
    });
}

void declareAdjudicate(CLI::App &command, const Globals &globals)
{
    auto ruling = std::make_shared<Ruling>();
    command.add_option("ID", ruling->id, "The article, as gaps lists it")->required();
    command.add_option("MEASURE", ruling->measure, "Such as fluency")->required();
    CLI::Option *mark =
        command.add_option("MARK", ruling->mark, "1 to 5, to count in place of the raters' mean")
            ->check(wholeNumber(1, 5));
    const CLI::Option *clear =
        command.add_flag("--clear")->description("Let the mean count again")->excludes(mark);
    addExamples(command,
                {{"Count 4 in place of the raters' mean", "--library desk.copydesk adjudicate a17 fluency 4"},
                 {"Take that back", "--library desk.copydesk adjudicate a17 fluency --clear"}});
    command.callback([ruling, clear, &globals] {
        if (!ruling->mark && clear->count() == 0)
            throw CLI::RequiredError("MARK or --clear");
        Database database = globals.database();
        applyRuling(*ruling, database);
        tell(ruling->mark ? u"Settled as %1."_s.arg(*ruling->mark) : u"The raters' mean counts again."_s);
    });
}

} // namespace copydesk::cli
