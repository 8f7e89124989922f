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
        throw Error(u"“%1” is none of the 15 measures."_s.arg(ruling.measure));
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
    command.callback([printReport = addReportPrinter(command), &globals] {
        Database database = globals.database();
        const std::vector<Gap> found = gaps(database);
        const auto settled =
            std::ranges::count_if(found, [](const Gap &gap) { return !std::isnan(gap.settled); });
        printReport({u"%1, %2 settled."_s.arg(countText(std::ssize(found), u"gap"_s, u"gaps"_s)).arg(settled),
                     {gapsTable(found)},
                     {{u"gaps"_s, jsonArray(found, gapJson)}}});
    });
}

void declareAdjudicate(CLI::App &command, const Globals &globals)
{
    auto ruling = std::make_shared<Ruling>();
    command.add_option("id", ruling->id, "The article")->required();
    command.add_option("measure", ruling->measure, "Such as fluency")->required();
    CLI::App *verdict = command.add_option_group("Verdict")->require_option(1);
    verdict->add_option("mark", ruling->mark, "What counts in place of the raters' mean")
        ->check(CLI::Range(1, 5));
    verdict->add_flag("--clear")->description("Let the mean count again");
    command.callback([ruling, &globals] {
        Database database = globals.database();
        applyRuling(*ruling, database);
    });
}

} // namespace copydesk::cli
