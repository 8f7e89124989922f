#pragma once

#include "core/library/selection.h"
#include "core/report/report.h"

namespace copydesk {

/// Editorial quality against observed q, with the stories on which they disagree set apart.
struct QualityAndDwell {
    Chart chart;
    std::vector<std::vector<qint64>> texts; ///< Of each point of each series.
    qint64 disagreeing = 0;
    double spearman = NAN;

    static QualityAndDwell of(const Selection::Entries &entries);
};

/// What the Library shows of dwell, for the stories that have ten visits or more. Empty if there is none.
struct DwellPicture {
    QString measure;
    QStringList measures;
    /// The QualityRec paper's Figure 3, with the estimates beside it once they are on the same scale.
    Chart distribution;
    QualityAndDwell againstQuality;

    /// Of the selection's rows or, since a shortlist means little alone, of the whole library.
    static DwellPicture of(Database &database, const Selection &selection);
};

/// What `dwell` prints: the measure, the paper's Table 4, and those two charts.
Report dwellReport(Database &database, int listed);

} // namespace copydesk
