#pragma once

#include <QJsonObject>

namespace copydesk {

class Database;

/// How a library's articles are rated. The defaults are the editorial-quality paper's.
struct RatingProtocol {
    static constexpr int MostRatersPerArticle = 20;
    static constexpr int MostPerDay = 1000;

    bool startsWithPractice = true;
    int dailyNumber = 10; ///< After so many articles, a rater is advised to stop. 0 for never.
    int ratersPerArticle = 2;
    int fewestWords = 150;
    int mostWords = 800;
    bool putsLeastSureFirst = false; ///< Instead of sampling evenly by section and length.

    static RatingProtocol of(Database &database);
    /// Throws Error if no length is left to sample.
    void saveIn(Database &database) const;

    QJsonObject json() const;
    static RatingProtocol fromJson(const QJsonObject &json);
};

} // namespace copydesk
