#pragma once

#include "core/progress.h"
#include "core/recommend/simulator.h"
#include "core/report/report.h"

namespace copydesk {

/// Writes a new library, marked as simulated, of a file's articles and a simulated log. Without a file the
/// articles are made up too. Readers' ids are "reader-0" and so on. Throws Error if `path` exists.
Report writeSimulatedLibrary(const QString &path, const QString &articleFile, const Simulation &simulation,
                             const Progress &progress);

} // namespace copydesk
