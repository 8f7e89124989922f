#pragma once

#include "core/library/selection.h"
#include "core/report/report.h"

namespace copydesk {

/// The QualityRec paper's Figure 3: how q is distributed over the entries that have ten visits or more.
/// The estimates are drawn beside them once they are on the same scale.
Chart qDistributionChart(const Selection::Entries &entries, bool withEstimates);

/// Editorial quality against observed q, with the stories on which they disagree set apart.
struct QualityAndDwell {
    Chart chart;
    std::vector<std::vector<qint64>> articles; ///< Of each point of each series.
    qint64 disagreeing = 0;
    double spearman = NAN;

    static QualityAndDwell of(const Selection::Entries &entries);
};

/// What `dwell` prints: the measure, the paper's Table 4, and those two charts.
Report dwellReport(Database &database, int listed);

} // namespace copydesk
