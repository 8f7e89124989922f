#pragma once

#include "core/report/report.h"
#include "core/scoring/quality_glm.h"
#include "core/statistics/bootstrap.h"

namespace copydesk {

/// Two models on the same held-out articles, by a paired bootstrap of their errors.
struct Comparison {
    struct Article {
        Scores ratings{}; ///< The mean of each.
        Scores before{};
        Scores after{};
    };

    /// Root mean squared errors, in points. NaN where no article has both a rating and scores.
    struct Errors {
        double before = NAN;
        double after = NAN;
        Interval drop;

        bool isBetter() const { return drop.low > 0; }
        bool isWorse() const { return drop.high < 0; }
    };

    qint64 articles = 0;
    PerMeasure<Errors> byMeasure;
    Errors overall; ///< The mean over the measures.

    static Comparison of(const std::vector<Article> &articles, std::uint64_t seed);

    /// Clearly better overall, and not clearly worse on editorial quality.
    bool isImprovement() const { return overall.isBetter() && !byMeasure[Measure::Quality].isWorse(); }
    /// Says whether it is, and why.
    QString verdict() const;
    Report::Section section() const;
    QJsonObject figures() const;
};

} // namespace copydesk
