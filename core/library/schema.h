#pragma once

namespace copydesk {

class Database;

/// Throws Error, without writing, if the file is another program's database or a newer Copydesk's.
void refuseUnknownFormat(Database &database);

bool needsMigrating(Database &database);

/// Brings the library to this version's schema, in one transaction.
void migrate(Database &database);

} // namespace copydesk
