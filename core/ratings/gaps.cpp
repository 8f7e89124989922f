#include "core/ratings/gaps.h"

#include "core/library/database.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr int NarrowestGap = 2;

QSet<qint64> textsAwaiting(Database &database, const QString &viewer)
{
    const std::vector<qint64> texts =
        database.keys("SELECT key FROM texts WHERE article IN (SELECT article FROM texts WHERE key IN ("
                      "SELECT text FROM assignments WHERE rater = ?1 UNION SELECT text FROM "
                      "unfinished_ratings WHERE rater = ?1) "
                      "EXCEPT SELECT article FROM ratings WHERE rater = ?1)",
                      viewer);
    return {texts.begin(), texts.end()};
}

Gap gapIn(const RatedText &rated, Measure measure)
{
    double lowest = HighestRating;
    double highest = LowestRating;
    QStringList marks;
    for (const RatedText::Rating &rating : rated.ratings) {
        if (const double mark = rating.marks[measure]; !std::isnan(mark)) {
            lowest = std::min(lowest, mark);
            highest = std::max(highest, mark);
            marks += rating.rater + u": "_s + QString::number(mark);
        }
    }
    return {rated.text,
            rated.id,
            {},
            measure,
            std::max(0, static_cast<int>(highest - lowest)),
            marks.join(u", "),
            rated.adjudicated[measure]};
}

} // namespace

std::vector<Gap> gaps(Database &database, const QString &viewer)
{
    const QSet<qint64> hidden = textsAwaiting(database, viewer);
    std::vector<Gap> found;
    QHash<qint64, int> widest;
    for (const RatedText &rated : ratedTexts(database)) {
        if (hidden.contains(rated.text))
            continue;
        for (const MeasureInfo &measure : measures()) {
            if (Gap gap = gapIn(rated, measure.id); gap.points >= NarrowestGap || !std::isnan(gap.settled)) {
                gap.title = database.strings("SELECT title FROM texts WHERE key = ?", rated.text).value(0);
                widest[gap.text] = std::max(widest[gap.text], gap.points);
                found.push_back(std::move(gap));
            }
        }
    }
    std::ranges::stable_sort(found, std::greater(), [&](const Gap &gap) { return widest.value(gap.text); });
    return found;
}

Report::Section gapsTable(const std::vector<Gap> &gaps)
{
    Report::Section table{u"Gaps of two points or more"_s,
                          {},
                          {u"Article"_s, u"Headline"_s, u"Measure"_s, u"Marks"_s, u"Settled"_s}};
    for (const Gap &gap : gaps)
        table.rows += Cells{gap.id, gap.title, infoOf(gap.measure).key, gap.marks, {gap.settled, 0}};
    return table;
}

void adjudicate(Database &database, qint64 text, Measure measure, std::optional<int> mark)
{
    if (mark)
        database.run("REPLACE INTO adjudications (text, measure, rating) VALUES (?, ?, ?)", text,
                     infoOf(measure).key, *mark);
    else
        database.run("DELETE FROM adjudications WHERE text = ? AND measure = ?", text, infoOf(measure).key);
}

std::vector<ListedSubmission> submissionsWithRemarks(Database &database, const QString &viewer)
{
    const QSet<qint64> hidden = textsAwaiting(database, viewer);
    std::vector<ListedSubmission> submissions = allSubmissions(database);
    std::erase_if(submissions, [&](const ListedSubmission &submission) {
        return !submission.isLatest || submission.sheet.remarks().isEmpty()
               || hidden.contains(submission.text);
    });
    return submissions;
}

} // namespace copydesk
