#include "tests/bench/suite/features.h"

#include "tests/bench/suite/gestures.h"
#include "tests/bench/suite/libraries.h"

using namespace Qt::StringLiterals;

namespace copydesk::bench {
namespace {

// What reads a library shares it, and what writes to one gets a copy.

template <QString (Inputs::*Make)(qint64) const>
Task fileOf(const Libraries &libraries, qint64 size)
{
    return {{}, (libraries.inputs().*Make)(size)};
}

template <QString (Inputs::*Make)(qint64) const>
Task intoNewLibrary(const Libraries &libraries, qint64 size)
{
    return {libraries.empty(), (libraries.inputs().*Make)(size)};
}

template <QString (Libraries::*Make)(qint64) const>
Task shared(const Libraries &libraries, qint64 size)
{
    return {(libraries.*Make)(size)};
}

template <QString (Libraries::*Make)(qint64) const>
Task copied(const Libraries &libraries, qint64 size)
{
    return {libraries.copyOf((libraries.*Make)(size))};
}

/// A file that has a row for each article of the library.
template <QString (Inputs::*Make)(qint64) const>
Task forEachArticle(const Libraries &libraries, qint64 size)
{
    return {libraries.copyOf(libraries.archive(size)), (libraries.inputs().*Make)(size)};
}

template <QString (Inputs::*Make)(qint64) const, qint64 Articles>
Task logOf(const Libraries &libraries, qint64 size)
{
    return {libraries.copyOf(libraries.archive(Articles)), (libraries.inputs().*Make)(size)};
}

Task ratingsToMerge(const Libraries &libraries, qint64 size)
{
    return {libraries.copyOf(libraries.archive(size)), libraries.teamFile(size)};
}

} // namespace

const std::vector<Feature> &features()
{
    const QString words = u"words"_s;
    const QString articles = u"articles"_s;
    const QString rated = u"rated articles"_s;
    const QString impressions = u"impressions"_s;
    constexpr auto Archive = shared<&Libraries::archive>;
    constexpr auto Draft = fileOf<&Inputs::draft>;
    static const std::vector<Feature> all{
        {u"start"_s, 10'000, articles, Archive, u"imports list"_s, nullptr, true},
        {u"check a draft"_s, 800, words, Draft, u"score FILE"_s, pasteDraft},
        {u"check a long read"_s, 4'800, words, Draft, u"score FILE"_s, pasteDraft},
        {u"type in a draft"_s, 800, words, Draft, {}, typeInDraft},
        {u"type in a long read"_s, 4'800, words, Draft, {}, typeInDraft},
        {u"check a DOCX"_s, 2'000, words, fileOf<&Inputs::docx>, u"score FILE"_s, openDocument},
        {u"check a PDF"_s, 2'000, words, fileOf<&Inputs::pdf>, u"score FILE"_s, openDocument},
        {u"check a web page"_s, 2'000, words, fileOf<&Inputs::webPage>, u"score FILE"_s, openDocument},
        {u"score a table"_s, 100, articles, fileOf<&Inputs::articles>, u"score FILE --format=jsonl"_s},
        {u"score a library"_s, 100, articles, copied<&Libraries::unscored>, u"refresh"_s, scoreLibrary},

        {u"import articles"_s, 10'000, articles, intoNewLibrary<&Inputs::articles>, u"import articles FILE"_s,
         importArticles},
        {u"import briefs"_s, 100'000, articles, intoNewLibrary<&Inputs::briefs>, u"import articles FILE"_s,
         importArticles},
        {u"index for search"_s, 10'000, articles, copied<&Libraries::unindexed>, u"refresh"_s},
        {u"list"_s, 10'000, articles, Archive, u"list --limit=50"_s, openLibrary},
        {u"sort by headline"_s, 10'000, articles, Archive, u"list --sort=title --limit=50"_s, sortByHeadline},
        {u"filter the lowest 5%"_s, 10'000, articles, Archive, u"list --view=lowest"_s, showLowest},
        {u"search"_s, 10'000, articles, Archive, u"list --search=government --limit=50"_s, search},
        {u"export to XLSX"_s, 10'000, articles, Archive, u"list --out=OUT/all.xlsx"_s, exportLibrary},
        {u"list as JSON Lines"_s, 10'000, articles, Archive, u"list --format=jsonl"_s},
        {u"back up"_s, 10'000, articles, Archive, u"back-up OUT/backup.copydesk"_s, backUp},

        {u"rate: a key"_s, 400, rated, copied<&Libraries::rated>, {}, markScales},
        {u"rate: Enter"_s, 10'000, articles, copied<&Libraries::archive>, {}, submitRatings},
        {u"import ratings"_s, 400, rated, forEachArticle<&Inputs::ratings>, u"import ratings FILE"_s,
         importRatings},
        {u"assign"_s, 100, articles,
         [](const Libraries &libraries, qint64 /*size*/) {
             return copied<&Libraries::archive>(libraries, 10'000);
         },
         u"assign --rater=A --rater=B --count=SIZE --out=OUT"_s, assign},
        {u"merge ratings"_s, 400, rated, ratingsToMerge, u"import ratings FILE"_s, mergeRatings},
        {u"export ratings"_s, 400, rated, shared<&Libraries::rated>, u"export ratings --out=OUT/all.csv"_s,
         exportRatings},
        {u"study"_s, 400, rated, copied<&Libraries::rated>, u"study"_s, study},
        {u"train aspects"_s, 400, rated, copied<&Libraries::rated>, u"train aspects"_s, trainAspects},

        {u"import visits"_s, 1'000'000, u"visits"_s, logOf<&Inputs::visits, Inputs::VisitedArticles>,
         u"import dwell FILE"_s, importDwell},
        {u"import averages"_s, 10'000, articles, forEachArticle<&Inputs::averages>, u"import dwell FILE"_s,
         importDwell},
        {u"train dwell"_s, 500, articles, copied<&Libraries::withDwell>, u"train dwell"_s, trainDwell},

        {u"import impressions"_s, 10'000, impressions, logOf<&Inputs::impressions, Inputs::ShownArticles>,
         u"import impressions FILE"_s, importImpressions},
        {u"train the recommender"_s, 4'000, impressions, copied<&Libraries::withClicks>,
         u"recommender train"_s, trainRecommender},
        {u"rank for every reader"_s, 4'000, impressions, shared<&Libraries::withRecommender>,
         u"recommender rank --out=OUT/lists.csv"_s},
        {u"rank for one reader"_s, 4'000, impressions, shared<&Libraries::withRecommender>,
         u"recommender explain --reader=reader-1"_s, explainReader},
    };
    return all;
}

} // namespace copydesk::bench
