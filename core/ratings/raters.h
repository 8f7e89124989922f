#pragma once

#include "core/report/report.h"

namespace copydesk {

class Database;

struct Rater {
    QString name;
    qint64 rated = 0;
    qint64 skipped = 0;
    qint64 waiting = 0; ///< Assigned, and not yet back.
    bool isExcluded = false;
};

/// Everyone who has rated or has been assigned anything, by name.
std::vector<Rater> raters(Database &database);
Report::Section ratersTable(const std::vector<Rater> &raters);

/// Tells who a typed name stands for, so that "ana " does not become a second Ana.
class RaterNames
{
public:
    explicit RaterNames(Database &database);

    /// As the name was first spelled. One that is new is remembered.
    QString resolve(const QString &typed);

private:
    QStringList m_known;
};

/// Who is rating at this desk, or nothing.
QString deskRater(Database &database);
void setDeskRater(Database &database, const QString &name);

// These throw Error if there is no such rater.

/// An excluded rater's ratings stay, but count for nothing.
void setExcluded(Database &database, const QString &name, bool isExcluded);
/// Frees for others the articles that the rater has not sent back. Returns how many.
qint64 releaseAssignments(Database &database, const QString &name);
QString knownRater(Database &database, const QString &typed);

} // namespace copydesk
