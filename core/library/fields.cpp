#include "core/library/fields.h"

#include "core/assessment/phrasing.h"
#include "core/error.h"

#include <QDateTime>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

Field measureField(const MeasureInfo &measure)
{
    return {measure.key, measure.id == Measure::Quality ? u"Quality"_s : measure.name, measure.question,
            [id = measure.id](const Entry &entry) { return entry.standing.scores[id]; }, 1};
}

std::vector<Field> makeFields()
{
    std::vector<Field> table{
        {.key = u"title"_s, .name = u"Headline"_s, .text = &Entry::title},
        measureField(infoOf(Measure::Quality)),
        {u"above_usual"_s, u"vs usual"_s,
         u"Quality, less what is usual for stories of its type and length."_s,
         [](const Entry &entry) { return entry.standing.aboveUsual(); }, 2},
        {u"predicted_dwell"_s, u"Dwell"_s,
         u"The estimated dwell quality q, from 0 to 12. One point more is twice as long."_s,
         &Entry::predictedQ, 1},
        {u"observed_dwell"_s, u"Observed"_s,
         u"The dwell quality q that readers showed. ≈ marks one that comes from an average."_s,
         [](const Entry &entry) { return entry.observed.q; }, 1},
        {u"visits"_s, u"Visits"_s, u"How many visits the observed dwell rests on."_s,
         [](const Entry &entry) { return std::isnan(entry.observed.q) ? NAN : entry.observed.visits; }},
        {.key = u"type"_s,
         .name = u"Type"_s,
         .text =
             [](const Entry &entry) {
                 const auto type = entry.standing.type();
                 const QString otherwise = entry.isTeaser ? u"teaser"_s : QString();
                 return type ? keyOf(*type) : otherwise;
             }},
        {.key = u"words"_s, .name = u"Words"_s, .number = &Entry::words},
        {.key = u"section"_s, .name = u"Section"_s, .text = &Entry::section},
        {.key = u"author"_s, .name = u"Author"_s, .text = &Entry::author},
        {.key = u"date"_s,
         .name = u"Date"_s,
         .number = &Entry::published,
         .text = [](const Entry &entry) { return dayText(entry.published); }},
        {.key = u"reviewed"_s,
         .name = u"Reviewed"_s,
         .text = [](const Entry &entry) { return entry.isReviewed ? u"yes"_s : QString(); }},
    };
    for (const MeasureInfo &aspect : aspects())
        table.push_back(measureField(aspect));
    table.push_back({.key = u"id"_s, .name = u"Id"_s, .text = &Entry::id});
    return table;
}

} // namespace

Cell Field::cellOf(const Entry &entry) const
{
    return text ? Cell(text(entry)) : Cell(number(entry), decimals);
}

QString Field::shownFor(const Entry &entry) const
{
    const Cell cell = cellOf(entry);
    if (!cell.isNumber())
        return cell.text;
    if (key == u"above_usual")
        return signedText(cell.number, decimals);
    if (key == u"observed_dwell" && std::isnan(entry.observed.margin))
        return u'≈' + cell.text;
    return decimals == 0 ? QLocale(QLocale::English).toString(cell.number, 'f', 0) : cell.text;
}

const std::vector<Field> &fields()
{
    static const std::vector<Field> table = makeFields();
    return table;
}

const Field &fieldWithKey(const QString &key)
{
    const auto found = std::ranges::find(fields(), key, &Field::key);
    if (found == fields().end())
        throw Error(u"The library has no column “%1”."_s.arg(key));
    return *found;
}

QString dayText(double seconds)
{
    return std::isnan(seconds)
               ? QString()
               : QDateTime::fromSecsSinceEpoch(std::llround(std::floor(seconds / 60) * 60), Qt::UTC)
                     .date()
                     .toString(Qt::ISODate);
}

} // namespace copydesk
