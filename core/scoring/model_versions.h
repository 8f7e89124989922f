#pragma once

#include "core/library/models.h"

namespace copydesk {

// What `models` does, for every kind. `baseFolder` has the shipped model or its stand-in. All throw Error.

/// Refuses a version that does not load, so that the active model goes on working.
void activateVersion(Database &database, qint64 version, const QString &baseFolder);

/// Goes back to what a new library has: the general model, or none.
void deactivateKind(Database &database, ModelKind kind, const QString &baseFolder);

void exportVersion(Database &database, qint64 version, const QString &baseFolder, const QString &path);

/// Returns the version, which is an earlier one if the library has that model already.
qint64 importVersion(Database &database, const QString &baseFolder, const QString &path);

/// A row for each version, and under "models" an object for each.
Report versionsReport(Database &database);

} // namespace copydesk
