#pragma once

#include <QString>

#include <vector>

namespace copydesk::bench {

class Libraries;
class TimedDesk;

/// What a feature is given to work on.
struct Task {
    QString library; ///< Or nothing, for a command that needs none.
    QString file;
    QString out; ///< An empty folder.
    qint64 size = 0;
};

struct Feature {
    QString name;
    qint64 usualSize = 0;
    QString unit;
    /// Gives the library and the file. It is called afresh for each run.
    Task (*prepare)(const Libraries &libraries, qint64 size) = nullptr;
    /// The arguments of copydesk-cli, in which FILE, OUT and SIZE stand for the task's. Or nothing.
    QString command;
    /// Does the same in the window, and says what of that to time. Or null.
    void (*gesture)(TimedDesk &desk, const Task &task) = nullptr;
    /// Then the real program is timed in place of a gesture.
    bool isStartup = false;
};

const std::vector<Feature> &features();

} // namespace copydesk::bench
