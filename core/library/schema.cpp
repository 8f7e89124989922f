#include "core/library/schema.h"

#include "core/error.h"
#include "core/files.h"
#include "core/library/database.h"

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

constexpr int ApplicationId = 0x43707944; // "CpyD"

/// resources/schema/N.sql takes a library from version N − 1 to N. A released step never changes.
constexpr int SchemaVersion = 1;

int versionOf(Database &database)
{
    return database.valueOf(u"PRAGMA user_version"_s).toInt();
}

} // namespace

void refuseUnknownFormat(Database &database)
{
    const bool isEmpty = database.valueOf(u"SELECT count(*) FROM sqlite_schema"_s).toInt() == 0;
    if (!isEmpty && database.valueOf(u"PRAGMA application_id"_s).toInt() != ApplicationId)
        throw Error(u"%1 is a database, but not a Copydesk library."_s.arg(database.path()));
    if (versionOf(database) > SchemaVersion)
        throw Error(u"%1 was saved by a newer Copydesk. Update Copydesk to open it."_s.arg(database.path()));
}

void migrate(Database &database)
{
    if (versionOf(database) == SchemaVersion)
        return;
    database.transact([&] {
        // Read again under the lock: the window and a job may both be opening a new library.
        for (int version = versionOf(database) + 1; version <= SchemaVersion; ++version) {
            const QString script = QString::fromUtf8(readFile(u":/schema/%1.sql"_s.arg(version)));
            for (const QString &statement : script.split(u";\n\n"_s, Qt::SkipEmptyParts))
                database.run(statement.trimmed());
        }
        database.run(u"PRAGMA application_id = %1"_s.arg(ApplicationId));
        database.run(u"PRAGMA user_version = %1"_s.arg(SchemaVersion));
    });
}

} // namespace copydesk
