#include "core/ratings/rated_texts.h"

#include "core/library/database.h"
#include "core/ratings/marks.h"

#include <QHash>

#include <cmath>

namespace copydesk {

PerMeasure<double> RatedText::means() const
{
    PerMeasure<double> values = adjudicated;
    for (const MeasureInfo &measure : measures()) {
        double sum = 0;
        int count = 0;
        for (const Rating &rating : ratings) {
            if (!std::isnan(rating.marks[measure.id])) {
                sum += rating.marks[measure.id];
                ++count;
            }
        }
        if (count > 0 && std::isnan(values[measure.id]))
            values[measure.id] = sum / count;
    }
    return values;
}

std::vector<RatedText> ratedTexts(Database &database)
{
    std::vector<RatedText> texts;
    QHash<qint64, std::size_t> positions;
    for (Cursor row =
             database.query("SELECT rating.text, article, id, rater, marks FROM latest_ratings AS rating "
                            "JOIN articles ON articles.key = article WHERE skip_reason = '' "
                            "AND rater NOT IN (SELECT name FROM excluded_raters) ORDER BY id, rater");
         row.next();) {
        const qint64 text = row.integer(0);
        if (!positions.contains(text)) {
            positions[text] = texts.size();
            texts.push_back({row.integer(1), text, row.text(2), {}, Marks().numbers()});
        }
        texts[positions[text]].ratings.push_back(
            {row.text(3), Marks::fromText(row.text(4)).value_or(Marks()).numbers()});
    }
    for (Cursor row = database.query("SELECT text, measure, rating FROM adjudications"); row.next();) {
        const auto position = positions.constFind(row.integer(0));
        if (const auto measure = measureWithKey(row.text(1)); measure && position != positions.cend())
            texts[*position].adjudicated[*measure] = row.real(2);
    }
    return texts;
}

} // namespace copydesk
