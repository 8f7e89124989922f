#pragma once

#include "core/text/article.h"

#include <QDir>

#include <functional>
#include <random>

namespace copydesk::bench {

/// The files that the features are given. Texts are real, in an order that the seed chooses, and come round
/// again under new ids and headlines when more are wanted. Ratings, visits and clicks are simulated.
/// Each method makes its file the first time, and returns the path.
class Inputs
{
public:
    /// How many articles are really scored. The rest of a library borrows their scores, in turn.
    static constexpr qint64 ScoredArticles = 500;
    static constexpr qint64 VisitedArticles = 10'000;
    static constexpr qint64 ShownArticles = 500;

    /// `articleFile` is JSON Lines with a title and a body. Throws Error.
    Inputs(const QString &articleFile, const QString &folder, std::uint64_t seed);

    QString draft(qint64 words) const;
    QString docx(qint64 words) const;
    QString pdf(qint64 words) const;
    QString webPage(qint64 words) const;

    /// As a CMS exports them.
    QString articles(qint64 count) const;
    /// The same, cut to 300 characters.
    QString briefs(qint64 count) const;

    /// Of the first so many articles. One in five has two.
    QString ratings(qint64 count) const;
    /// An analytics export of the first so many.
    QString averages(qint64 count) const;
    /// With a reader and a time for each.
    QString visits(qint64 count) const;
    /// Four weeks of them, with a row for each of the ten articles shown.
    QString impressions(qint64 count) const;

    /// The path of `name` in the folder, once `make` has written the path that it is given.
    QString once(const QString &name, const std::function<void(const QString &path)> &make) const;
    const QDir &folder() const { return m_folder; }

private:
    using Random = std::mt19937_64;
    using AddRows = std::function<void(QByteArray &csv, qint64 number, Random &random)>;

    const Article &real(qint64 number) const;
    /// What the simulated raters and readers like, and a model can learn: about −1 to 1, by length.
    double meritOf(qint64 number) const;
    /// The headline, and then paragraphs of as many articles as it takes.
    QStringList paragraphsOf(qint64 words) const;
    QString table(const QString &name, qint64 count, const QByteArray &header, const AddRows &addRows) const;
    QString cmsExport(const QString &name, qint64 count, qsizetype characters) const;

    std::vector<Article> m_real;
    QDir m_folder;
    std::uint64_t m_seed;
};

} // namespace copydesk::bench
