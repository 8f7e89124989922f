#pragma once

#include "core/dwell/general_dwell.h"

#include <QSet>

namespace copydesk {

/// Where each effect of the general estimate is learned.
struct GeneralDwellSources {
    std::vector<QString> headlineExports; ///< Parse.ly: URL, Title, Publish date, Views and Engaged minutes.
    QString bodyExport;                   ///< Marfeel: text, pageViewsTotal and totalEngagementTime.
    QString studyArticles;                ///< id, title and body.
    QString studyVisits;                  ///< article_id and seconds.
    QString referenceArticles;            ///< Their mean estimate becomes the paper's mean q.
};

struct GeneralDwellFit {
    /// Pearson's r of one effect with log₂ of the time, on articles left out.
    struct Check {
        QString effect;
        int articles = 0;
        double pearson = 0;
    };

    GeneralDwell dwell;
    std::vector<Check> checks;
    QSet<qint64> headlines; ///< The short digests of those that it learned from.
};

/// Throws Error.
GeneralDwellFit fitGeneralDwell(const GeneralDwellSources &sources, SentenceEncoder &encoder);

// A library's own model is never compared with the general estimate on a headline that this has seen.
void saveGeneralHeadlines(const QSet<qint64> &headlines, const QString &folder);
/// From the folder if it has them, and otherwise the shipped ones.
QSet<qint64> loadGeneralHeadlines(const QString &folder);

} // namespace copydesk
