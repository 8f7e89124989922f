#pragma once

#include "core/library/standing.h"

#include <QStringList>

#include <vector>

namespace copydesk {

class Database;

/// An article as lists show it: all but its body. NaN stands for a number that is missing.
struct Entry {
    /// What readers did.
    struct Observed {
        float visits = 0;
        float q = NAN;
        float margin = NAN; ///< Half of a 95% interval. NaN where q comes from an average.
    };

    qint64 key = 0;
    qint64 text = 0;
    QString id;
    QString title;
    QString section;
    QString author;
    double published = NAN; ///< Seconds since 1970.
    int words = 0;
    bool isTeaser = false;
    bool isReviewed = false;
    bool isScored = false;
    Standing standing;
    float predictedQ = NAN; ///< By the active dwell model.
    Observed observed;
};

/// All of a library's articles at one moment. In memory, sorting and filtering them takes milliseconds.
struct Catalogue {
    std::vector<Entry> entries; ///< By key.
    QStringList sections;       ///< In alphabetical order, as are the authors.
    QStringList authors;
    qint64 unscored = 0;
    bool hasObservedDwell = false;
    bool hasFittedDwell = false; ///< Whether predicted and observed q are on one scale.

    /// With the scores of `model`, or of the active one.
    static Catalogue load(Database &database, qint64 model = 0);
};

bool hasUnscoredArticles(Database &database);
QString urlOf(Database &database, qint64 article);

void setReviewed(Database &database, const std::vector<qint64> &articles, bool isReviewed);

} // namespace copydesk
