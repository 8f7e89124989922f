#pragma once

#include "core/dwell/general_dwell.h"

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
};

/// Throws Error.
GeneralDwellFit fitGeneralDwell(const GeneralDwellSources &sources, SentenceEncoder &encoder);

} // namespace copydesk
