#pragma once

#include "core/importing/article_import.h"
#include "core/importing/rating_import.h"
#include "core/ratings/assignments.h"
#include "core/ratings/queue.h"
#include "core/ratings/team_file.h"
#include "tests/ratings/rating_support.h"

namespace copydesk::test {

inline const QByteArray WideHeader =
    "article_id,rater,fluency,conciseness,descriptiveness,novelty,completeness,referencing,formality,"
    "richness,attractiveness,technicality,popularity,subjectivity,sentimentality,polarity,quality\n";

inline Marks marksOf(const QString &signs)
{
    return Marks::fromText(signs.leftJustified(MeasureCount, signs.back())).value_or(Marks());
}

/// A library with some articles, and no practice.
class Office
{
public:
    explicit Office(int articles = 6)
    {
        database.run("PRAGMA synchronous = OFF");
        RatingProtocol{.startsWithPractice = false}.saveIn(database);
        if (articles > 0)
            importArticlesFrom(articlesCsv(articles));
    }

    void importArticlesFrom(const QByteArray &csv)
    {
        run(ImportKind::Articles, scratch.write(QStringLiteral("articles.csv"), csv), false);
    }
    ImportOutcome merge(const QString &name, const QByteArray &bytes)
    {
        return run(ImportKind::Ratings, scratch.write(name, bytes), false);
    }
    ImportOutcome merge(const QString &path) { return run(ImportKind::Ratings, path, false); }
    ImportOutcome preview(const QString &name, const QByteArray &bytes)
    {
        return run(ImportKind::Ratings, scratch.write(name, bytes), true);
    }
    QByteArray send(const QString &rater = {}) { return TeamFile::ratingsOf(database, rater).bytes(); }

    void rate(const QString &rater, const QString &id, const QString &signs, const QString &skipReason = {})
    {
        RatingTask task = taskFor(database, rater, textWithId(database, id));
        task.sheet = {marksOf(signs), {}, skipReason};
        submit(database, task);
    }
    RatingTask next(const QString &rater) { return nextTask(database, rater).value_or(RatingTask()); }
    QStringList ratings() const { return countingRatings(database.path()); }
    qint64 submissions() { return database.integer("SELECT count(*) FROM ratings"); }

    Scratch scratch;
    Database database{scratch.filePath(QStringLiteral("desk.copydesk"))};

private:
    ImportOutcome run(ImportKind kind, const QString &path, bool isPreview)
    {
        ImportRun import(database, kind, path, {.isPreview = isPreview},
                         [](const QString &, qint64, qint64) {});
        import.perform(kind == ImportKind::Articles ? importArticles : importRatings);
        return import.outcome();
    }
};

} // namespace copydesk::test
