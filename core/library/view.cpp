#include "core/library/view.h"

#include "core/json.h"
#include "core/library/database.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr auto ViewsSetting = "views"_L1;

QJsonValue rangeJson(const std::optional<View::Range> &range)
{
    return range ? QJsonArray{range->from, range->to} : QJsonValue();
}

View::Range rangeFrom(const QJsonValue &json)
{
    return {json[0].toDouble(), json[1].toDouble()};
}

QJsonObject viewJson(const View &view)
{
    QJsonObject ranges;
    for (const auto &[key, range] : view.ranges.asKeyValueRange())
        ranges[key] = rangeJson(range);
    return {{u"shortlist"_s, shortlists().at(static_cast<std::size_t>(view.shortlist)).key},
            {u"adjusted"_s, view.isAdjusted},
            {u"search"_s, view.search},
            {u"section"_s, view.section},
            {u"author"_s, view.author},
            {u"type"_s, view.type},
            {u"dates"_s, rangeJson(view.dates)},
            {u"hides_reviewed"_s, view.hidesReviewed},
            {u"ranges"_s, ranges},
            {u"sort"_s, view.sort},
            {u"descending"_s, view.isDescending}};
}

View viewFrom(const QJsonValue &json)
{
    View view{shortlistWithKey(json[u"shortlist"].toString()),
              json[u"adjusted"].toBool(),
              json[u"search"].toString(),
              json[u"section"].toString(),
              json[u"author"].toString(),
              json[u"type"].toString()};
    if (json[u"dates"].isArray())
        view.dates = rangeFrom(json[u"dates"]);
    view.hidesReviewed = json[u"hides_reviewed"].toBool();
    for (const QString &key : json[u"ranges"].toObject().keys())
        view.ranges[key] = rangeFrom(json[u"ranges"][key]);
    view.sort = json[u"sort"].toString();
    view.isDescending = json[u"descending"].toBool();
    return view;
}

} // namespace

const std::vector<ShortlistInfo> &shortlists()
{
    using enum Shortlist;
    static const std::vector<ShortlistInfo> table{
        {All, u"all"_s, u"All articles"_s, u"Everything in the library."_s},
        {Lowest, u"lowest"_s, u"Lowest 5%"_s, u"The twentieth with the lowest editorial quality."_s},
        {Highest, u"highest"_s, u"Highest 5%"_s, u"The twentieth with the highest editorial quality."_s},
        {Clickbait, u"clickbait"_s, u"Clickbait"_s,
         u"Attractive headlines that do not describe their story."_s},
        {LowestDwell, u"lowest-dwell"_s, u"Read least long"_s,
         u"The twentieth with the lowest observed dwell, of stories with ten visits or more."_s, true},
        {HighestDwell, u"highest-dwell"_s, u"Read longest"_s,
         u"The twentieth with the highest observed dwell, of stories with ten visits or more."_s, true},
        {LowestPredicted, u"lowest-predicted"_s, u"Lowest estimated dwell"_s,
         u"The twentieth with the lowest estimated dwell."_s},
        {HighestPredicted, u"highest-predicted"_s, u"Highest estimated dwell"_s,
         u"The twentieth with the highest estimated dwell."_s},
        {Disagreeing, u"disagreeing"_s, u"Quality and dwell disagree"_s,
         u"Stories in the top quarter by one, and the bottom quarter by the other."_s, true},
    };
    return table;
}

Shortlist shortlistWithKey(const QString &key)
{
    const auto found = std::ranges::find(shortlists(), key, &ShortlistInfo::key);
    return found == shortlists().end() ? Shortlist::All : found->id;
}

QMap<QString, View> savedViews(Database &database)
{
    const QJsonObject json = jsonObjectFrom(database.setting(ViewsSetting));
    QMap<QString, View> views;
    for (const QString &name : json.keys())
        views[name] = viewFrom(json[name]);
    return views;
}

void saveView(Database &database, const QString &name, const std::optional<View> &view)
{
    database.transact([&] {
        QJsonObject json = jsonObjectFrom(database.setting(ViewsSetting));
        if (view)
            json[name] = viewJson(*view);
        else
            json.remove(name);
        database.setSetting(ViewsSetting, jsonText(json));
    });
}

} // namespace copydesk
