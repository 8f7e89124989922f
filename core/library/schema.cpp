#include "core/library/schema.h"

#include "core/error.h"
#include "core/files.h"
#include "core/library/database.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr int ApplicationId = 0x43707944; // "CpyD"

/// resources/schema/N.sql takes a library from version N − 1 to N. A released step never changes.
constexpr int SchemaVersion = 2;

qint64 versionOf(Database &database)
{
    return database.integer("PRAGMA user_version");
}

} // namespace

void refuseUnknownFormat(Database &database)
{
    const bool isEmpty = database.integer("SELECT count(*) FROM sqlite_schema") == 0;
    if (!isEmpty && database.integer("PRAGMA application_id") != ApplicationId)
        throw Error(
            u"%1 is a database, but not a Copydesk library. Open another file."_s.arg(database.path()));
    if (versionOf(database) > SchemaVersion)
        throw Error(u"%1 was saved by a newer Copydesk. Update Copydesk to open it."_s.arg(database.path()));
}

bool needsMigrating(Database &database)
{
    return versionOf(database) < SchemaVersion;
}

void migrate(Database &database)
{
    if (!needsMigrating(database))
        return;
    database.transact([&] {
        // Read again under the lock: the window and a job may both be opening a new library.
        for (qint64 version = versionOf(database) + 1; version <= SchemaVersion; ++version)
            database.runScript(readFile(u":/schema/%1.sql"_s.arg(version)));
        database.runScript("PRAGMA application_id = " + QByteArray::number(ApplicationId)
                           + "; PRAGMA user_version = " + QByteArray::number(SchemaVersion));
    });
}

} // namespace copydesk
