#pragma once

#include <QLockFile>

namespace copydesk {

class Database;

/// Held for as long as a job runs of which a library may have one at a time. A killed job's lock lapses.
class JobLock
{
public:
    enum Kind : std::uint8_t { Training, DwellImport };

    /// Throws Error if another job holds it, or the library cannot be written.
    JobLock(Database &database, Kind kind);

private:
    QLockFile m_file;
};

} // namespace copydesk
