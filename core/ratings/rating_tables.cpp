#include "core/ratings/rating_tables.h"

#include "core/ratings/rated_texts.h"
#include "core/ratings/submissions.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

Report::Section tableWithMeasures(const QStringList &before, const QStringList &after = {})
{
    QStringList header = before;
    for (const MeasureInfo &measure : measures())
        header += measure.key;
    return {u"Ratings"_s, {}, header + after};
}

Cells markCells(const PerMeasure<double> &marks, int decimals = 0)
{
    Cells cells;
    for (const double mark : marks)
        cells += Cell(mark, decimals);
    return cells;
}

std::vector<RatedText> textsRatedBy(Database &database, const QString &rater)
{
    std::vector<RatedText> texts = ratedTexts(database);
    if (!rater.isEmpty()) {
        for (RatedText &text : texts)
            std::erase_if(text.ratings,
                          [&](const RatedText::Rating &rating) { return rating.rater != rater; });
        std::erase_if(texts, [](const RatedText &text) { return text.ratings.empty(); });
    }
    return texts;
}

Report::Section wideRatings(Database &database, const QString &rater)
{
    Report::Section table = tableWithMeasures({u"article_id"_s, u"rater"_s});
    for (const RatedText &text : textsRatedBy(database, rater)) {
        for (const RatedText::Rating &rating : text.ratings)
            table.rows += Cells{text.id, rating.rater} + markCells(rating.marks);
    }
    return table;
}

Report::Section longRatings(Database &database, const QString &rater)
{
    Report::Section table{u"Ratings"_s, {}, {u"article_id"_s, u"rater"_s, u"measure"_s, u"rating"_s}};
    for (const RatedText &text : textsRatedBy(database, rater)) {
        for (const RatedText::Rating &rating : text.ratings) {
            for (const MeasureInfo &measure : measures())
                table.rows += Cells{text.id, rating.rater, measure.key, {rating.marks[measure.id], 0}};
        }
    }
    return table;
}

Report::Section meanRatingsTable(Database &database, const QString &rater)
{
    Report::Section table = tableWithMeasures({u"article_id"_s, u"raters"_s});
    for (const RatedText &text : textsRatedBy(database, rater))
        table.rows += Cells{text.id, Cell::count(std::ssize(text.ratings))} + markCells(text.means(), 2);
    return table;
}

Report::Section ratingHistory(Database &database, const QString &rater)
{
    Report::Section table =
        tableWithMeasures({u"article_id"_s, u"rater"_s}, {u"rated_at"_s, u"latest"_s, u"remarks"_s});
    for (const ListedSubmission &submission : allSubmissions(database, rater))
        table.rows += Cells{submission.id, submission.rater} + markCells(submission.sheet.marks.numbers())
                      + Cells{submission.timeText(), submission.isLatest ? u"yes"_s : u"no"_s,
                              submission.sheet.remarks()};
    return table;
}

} // namespace

const std::array<RatingLayout, 4> &ratingLayouts()
{
    static const std::array<RatingLayout, 4> layouts{{
        {u"wide"_s, u"A row for each rating"_s, wideRatings},
        {u"long"_s, u"A row for each mark"_s, longRatings},
        {u"means"_s, u"Each article's means, with gaps as settled"_s, meanRatingsTable},
        {u"history"_s, u"All history, with notes and skips"_s, ratingHistory},
    }};
    return layouts;
}

} // namespace copydesk
