#pragma once

#include "core/ratings/rated_texts.h"
#include "core/ratings/submissions.h"
#include "core/report/report.h"

namespace copydesk {

/// Raters of one text who are two points or more apart on one measure.
struct Gap {
    qint64 text = 0;
    QString id;
    QString title;
    Measure measure = Measure::Quality;
    int points = 0;
    QString marks;        ///< "Ana: 2, Bo: 5"
    double settled = NAN; ///< What counts in place of their mean.
};

/// Article by article, so that each is read once, and the widest first. What was settled stays listed, even
/// if the raters have since come closer. It leaves out the articles that `viewer` has yet to rate.
std::vector<Gap> gaps(Database &database, const QString &viewer = {});
Report::Section gapsTable(const std::vector<Gap> &gaps);

/// The raters' own marks stay as they are. With no mark, their mean counts again.
void adjudicate(Database &database, qint64 text, Measure measure, std::optional<int> mark);

/// Everyone's that count and hold a note or a skip, oldest first, but for what `viewer` has yet to rate.
std::vector<ListedSubmission> submissionsWithRemarks(Database &database, const QString &viewer = {});

} // namespace copydesk
