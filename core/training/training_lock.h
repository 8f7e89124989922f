#pragma once

#include <QLockFile>

namespace copydesk {

class Database;

/// Held for as long as a training job runs, so that a library has one at a time. A killed job's lock lapses.
class TrainingLock
{
public:
    /// Throws Error if another job holds it.
    explicit TrainingLock(const Database &database);

private:
    QLockFile m_file;
};

} // namespace copydesk
