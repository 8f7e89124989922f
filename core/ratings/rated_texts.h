#pragma once

#include "core/measures/measures.h"

#include <vector>

namespace copydesk {

class Database;

/// A text with the ratings of it that count: each rater's latest, and none that is a skip or is by
/// an excluded rater. This is all that studies and training know of ratings.
struct RatedText {
    struct Rating {
        QString rater;
        PerMeasure<double> marks; ///< NaN for "cannot judge".
    };

    qint64 article = 0;
    qint64 text = 0;
    QString id;
    std::vector<Rating> ratings;    ///< At least one, by the rater's name.
    PerMeasure<double> adjudicated; ///< NaN where nobody has settled a gap.

    /// The adjudicated value where there is one, else the raters' mean. NaN where nobody could judge.
    PerMeasure<double> means() const;
};

/// By the article's id, so that the order does not depend on how the ratings arrived. An article
/// comes more than once only if its raters read different versions of it.
std::vector<RatedText> ratedTexts(Database &database);

} // namespace copydesk
