#include "core/ratings/guide.h"

#include "core/files.h"
#include "core/json.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

PracticeArticle practiceArticleFrom(const QJsonValue &json)
{
    const QString name = json[u"sample"].toString();
    PracticeArticle practice{
        articleFromText(name, QString::fromUtf8(readFile(u":/samples/%1.txt"_s.arg(name))))};
    for (const MeasureInfo &measure : measures()) {
        practice.reference[measure.id] = json[measure.key][0].toInt();
        practice.reasons[measure.id] = json[measure.key][1].toString();
    }
    return practice;
}

/// Every practice article can be judged, so not judging is as far off as can be.
int pointsOff(Mark given, Mark reference)
{
    return given > NoMark ? std::abs(given - reference) : static_cast<int>(HighestRating);
}

} // namespace

QString ratingStandard()
{
    return QString::fromUtf8(readFile(u":/rating/standard.txt"_s)).trimmed();
}

QString guideQuestion(const MeasureInfo &measure)
{
    return measure.id == Measure::Quality
               ? measure.question + u" One judgement, not an average of the above."_s
               : measure.question;
}

QString PracticeArticle::verdictOn(const Marks &marks) const
{
    int exact = 0;
    int near = 0;
    for (const MeasureInfo &measure : measures()) {
        const int points = pointsOff(marks[measure.id], reference[measure.id]);
        exact += points == 0 ? 1 : 0;
        near += points <= 1 ? 1 : 0;
    }
    return u"You matched the reference on %1 of %2 scales, and were within a point on %3."_s.arg(exact)
        .arg(MeasureCount)
        .arg(near);
}

std::vector<Measure> PracticeArticle::byDifference(const Marks &marks) const
{
    std::vector<Measure> order(MeasureCount);
    std::ranges::transform(measures(), order.begin(), &MeasureInfo::id);
    std::ranges::stable_sort(order, std::greater(),
                             [&](Measure measure) { return pointsOff(marks[measure], reference[measure]); });
    return order;
}

const std::vector<PracticeArticle> &practiceArticles()
{
    static const std::vector all =
        listFrom(jsonObjectFrom(QByteArrayView(readFile(u":/rating/practice.json"_s))).value(u"articles"),
                 practiceArticleFrom);
    return all;
}

} // namespace copydesk
