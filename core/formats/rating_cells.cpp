#include "core/formats/rating_cells.h"

#include "core/error.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace copydesk {

Columns ratingColumns(Need needOfMeasures)
{
    Columns columns{
        {u"article_id"_s, {u"id"_s, u"article"_s, u"story id"_s, u"post id"_s, u"url"_s}, Need::Required},
        {u"rater"_s,
         {u"annotator"_s, u"judge"_s, u"coder"_s, u"reviewer"_s, u"rater id"_s, u"annotator id"_s,
          u"rater name"_s, u"rated by"_s}}};
    for (const MeasureInfo &measure : measures())
        columns.push_back({measure.key, {measure.name}, needOfMeasures});
    return columns;
}

Mark markFrom(const QString &cell, const MeasureInfo &measure)
{
    constexpr int LongestShown = 40;

    static const QStringList blanks{{},      u"-"_s,   u"–"_s,   u"—"_s,
                                    u"NA"_s, u"N/A"_s, u"NaN"_s, u"cannot judge"_s};
    const QString typed = cell.trimmed();
    const double number = typed.normalized(QString::NormalizationForm_KC).replace(u',', u'.').toDouble();
    if (LowestRating <= number && number <= HighestRating && number == std::floor(number))
        return static_cast<Mark>(number);
    if (!blanks.contains(typed, Qt::CaseInsensitive))
        throw Error(u"%1 is “%2”. A rating is a whole number from 1 to 5, or empty."_s.arg(
            measure.key, typed.left(LongestShown)));
    return CannotJudge;
}

Marks marksIn(const Table &row)
{
    Marks marks;
    for (const MeasureInfo &measure : measures()) {
        if (row.has(measure.key))
            marks[measure.id] = markFrom(row[measure.key], measure);
    }
    return marks;
}

std::optional<Measure> measureNamed(const QString &name)
{
    const auto letters = [](QString text) {
        return text.removeIf([](QChar character) { return !character.isLetter(); }).toLower();
    };
    const QString wanted = letters(name);
    const auto found = std::ranges::find_if(measures(), [&](const MeasureInfo &measure) {
        return wanted == measure.key || wanted == letters(measure.name);
    });
    return found == measures().end() ? std::nullopt : std::optional(found->id);
}

} // namespace copydesk
