#pragma once

#include "core/progress.h"

#include <QJsonObject>

#include <memory>

namespace copydesk {

class Database;
class LibraryScorer;
class Scorer;
struct FittedDwell;

/// A library's active dwell model. One that cannot be used gives way to the general estimate.
struct ActiveDwell {
    qint64 key = 0;
    std::shared_ptr<const FittedDwell> model; ///< Null for the general estimate.
    QString notice;                           ///< Why it cannot be used, or nothing.
};

ActiveDwell loadActiveDwell(Database &database, qint64 representation);

/// Makes the scorer's estimates the library's own. Returns a notice for the user, or nothing.
QString adoptActiveDwell(Scorer &scorer, Database &database);

/// Stores an estimate for each article that has been scored and has none.
void estimateLibraryDwell(Database &database, LibraryScorer &scorer, const Progress &progress);

/// Puts the stored estimate, if there is one, in place of the general one.
void overlayFittedDwell(QJsonObject &assessment, Database &database, qint64 text);

} // namespace copydesk
