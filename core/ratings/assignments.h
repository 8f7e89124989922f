#pragma once

#include "core/report/report.h"

namespace copydesk {

class Database;

struct AssignmentPlan {
    QStringList raters;
    std::vector<qint64> texts;
    /// The share of the articles that get the protocol's number of raters. The others get one.
    double overlap = 1;
    QString folder;
};

/// Shares the texts out evenly, so that every pair of raters has about as many in common, and writes
/// each rater a file of all that they have waiting. Those who have an article already count towards its
/// raters. If a file cannot be written, it throws Error and nothing is assigned.
Report assignTexts(Database &database, const AssignmentPlan &plan);

/// Returns whether it is new.
bool addAssignment(Database &database, qint64 text, const QString &rater, std::optional<qint64> import = {});

/// The latest text of the article with that id, or 0.
qint64 textWithId(Database &database, const QString &id);

} // namespace copydesk
