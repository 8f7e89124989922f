#include "core/ratings/protocol.h"

#include "core/error.h"
#include "core/json.h"
#include "core/library/database.h"

using namespace Qt::StringLiterals;

namespace copydesk {

RatingProtocol RatingProtocol::of(Database &database)
{
    return fromJson(jsonObjectFrom(database.setting(u"rating_protocol"_s)));
}

void RatingProtocol::saveIn(Database &database) const
{
    if (fewestWords > mostWords)
        throw Error(u"No article has at least %1 words and at most %2."_s.arg(fewestWords).arg(mostWords));
    database.setSetting(u"rating_protocol"_s, jsonText(json()));
}

QJsonObject RatingProtocol::json() const
{
    return {{u"practice"_s, startsWithPractice},
            {u"daily"_s, dailyNumber},
            {u"raters_per_article"_s, ratersPerArticle},
            {u"fewest_words"_s, fewestWords},
            {u"most_words"_s, mostWords},
            {u"least_sure_first"_s, putsLeastSureFirst}};
}

RatingProtocol RatingProtocol::fromJson(const QJsonObject &json)
{
    const RatingProtocol paper;
    return {json[u"practice"].toBool(paper.startsWithPractice),
            json[u"daily"].toInt(paper.dailyNumber),
            json[u"raters_per_article"].toInt(paper.ratersPerArticle),
            json[u"fewest_words"].toInt(paper.fewestWords),
            json[u"most_words"].toInt(paper.mostWords),
            json[u"least_sure_first"].toBool(paper.putsLeastSureFirst)};
}

} // namespace copydesk
