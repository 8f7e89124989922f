#include "core/training/corpus.h"

#include "core/assessment/phrasing.h"
#include "core/error.h"
#include "core/formats/article_files.h"
#include "core/formats/rating_cells.h"
#include "core/statistics/statistics.h"

#include <cmath>
#include <set>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

void readArticleFile(const QString &path, Corpus &corpus, QHash<QString, std::size_t> &indexById)
{
    constexpr int DefaultFolds = 5;
    Columns columns = articleColumns();
    columns.push_back({u"type"_s});
    columns.push_back({u"fold"_s});
    readWholeTable(path, columns, [&](const Table &row) {
        const Article article = articleFromRow(row);
        if (indexById.contains(article.id))
            throw Error(u"%1: the id “%2” is used twice."_s.arg(row.place(), article.id));
        bool isNumber = true;
        const QString label = row[u"fold"_s].trimmed();
        const int fold =
            label.isEmpty() ? static_cast<int>(row.number() % DefaultFolds) + 1 : label.toInt(&isNumber);
        if (!isNumber)
            throw Error(u"%1: the fold “%2” is not a whole number."_s.arg(row.place(), label));
        indexById[article.id] = corpus.articles.size();
        corpus.articles.push_back({article, storyTypeWithKey(row[u"type"_s].trimmed().toLower()), fold});
    });
}

Scores scoresIn(const Table &row)
{
    try {
        return marksIn(row).numbers();
    } catch (const Error &fault) {
        throw Error(row.place() + u": "_s + messageOf(fault));
    }
}

void readRatingFile(const QString &path, Corpus &corpus, const QHash<QString, std::size_t> &indexById)
{
    readWholeTable(path, ratingColumns(Need::Required), [&](const Table &row) {
        // Ratings of other articles are passed over, so that a part of the articles can be used alone.
        const auto index = indexById.constFind(row[u"article_id"_s].trimmed());
        if (index == indexById.cend())
            return;
        corpus.articles[*index].ratings.push_back(scoresIn(row));
        corpus.raters.insert(row[u"rater"_s].trimmed());
    });
    if (corpus.raters.isEmpty())
        throw Error(u"No article_id in %1 is the id of one of the articles."_s.arg(path));
}

/// A headline that was tested more than once stays in one fold.
void readHeadlinePairs(const QString &path, Corpus &corpus)
{
    const std::vector<int> folds = corpus.folds();
    QHash<QString, int> foldOf;
    readWholeTable(
        path, {{u"winner"_s, {}, Need::Required}, {u"loser"_s, {}, Need::Required}}, [&](const Table &row) {
            HeadlinePair pair{row[u"winner"_s], row[u"loser"_s]};
            pair.fold =
                foldOf.value(pair.winner, foldOf.value(pair.loser, folds[row.number() % folds.size()]));
            if (foldOf.value(pair.loser, pair.fold) != pair.fold)
                return;
            foldOf[pair.winner] = foldOf[pair.loser] = pair.fold;
            corpus.headlinePairs.push_back(pair);
        });
}

} // namespace

Scores CorpusArticle::meanRatings() const
{
    Scores means{};
    for (const MeasureInfo &measure : measures()) {
        std::vector<double> given;
        for (const Scores &rating : ratings) {
            if (!std::isnan(rating[measure.id]))
                given.push_back(rating[measure.id]);
        }
        means[measure.id] = mean(given);
    }
    return means;
}

Corpus Corpus::read(const Files &files)
{
    Corpus corpus;
    QHash<QString, std::size_t> indexById;
    readArticleFile(files.articles, corpus, indexById);
    readRatingFile(files.ratings, corpus, indexById);
    if (!files.unrated.isEmpty())
        readArticleFile(files.unrated, corpus, indexById);
    if (!files.headlinePairs.isEmpty())
        readHeadlinePairs(files.headlinePairs, corpus);
    return corpus;
}

std::vector<int> Corpus::folds() const
{
    std::set<int> labels;
    for (const CorpusArticle &article : articles) {
        if (!article.ratings.empty())
            labels.insert(article.fold);
    }
    return {labels.begin(), labels.end()};
}

QString Corpus::provenance() const
{
    qint64 ratings = 0;
    qint64 rated = 0;
    for (const CorpusArticle &article : articles) {
        ratings += std::ssize(article.ratings);
        rated += article.ratings.empty() ? 0 : 1;
    }
    const QString ofArticles = countText(rated, u"article"_s, u"articles"_s);
    const auto models = std::ranges::count_if(
        raters, [](const QString &rater) { return rater.startsWith(u"model", Qt::CaseInsensitive); });
    if (models == raters.size())
        return u"Learned from model-labelled ratings of %1: a language model rated them, and no editor has."_s
            .arg(ofArticles);
    return u"Learned from %1 of %2 by %3%4."_s.arg(countText(ratings, u"rating"_s, u"ratings"_s), ofArticles,
                                                   countText(raters.size(), u"rater"_s, u"raters"_s),
                                                   models > 0 ? u", partly model-labelled"_s : QString());
}

} // namespace copydesk
