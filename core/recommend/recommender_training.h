#pragma once

#include "core/recommend/variants.h"
#include "core/report/report.h"

#include <set>

namespace copydesk {

struct RecommenderPlan {
    Recipe recipe;
    QString variant = QStringLiteral("qualityrec"); ///< The one that is kept.
    std::optional<QualitySource> source;
    std::set<Comparison> comparisons;
    int seeds = 1;
    std::optional<int> testDays;
    /// Sets the test period aside, reports on the period before it, and keeps no model. For choosing
    /// settings.
    bool validates = false;
};

/// Trains on all but the latest days, reports on those, and makes the model the library's active one. Throws
/// Error.
Report trainRecommender(Database &database, const RecommenderPlan &plan, const ScoringSetup &setup,
                        const Progress &progress, const CurvePoint &curve);

/// The active model, on all impressions since the last that it learned from. Throws Error.
Report evaluateRecommender(Database &database, const ScoringSetup &setup, const Progress &progress);

} // namespace copydesk
