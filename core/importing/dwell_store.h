#pragma once

#include "core/importing/dwell_stories.h"

namespace copydesk {

class ImportRun;

/// Creates the articles that are wanted, and stores each story's records unless the library has them
/// all. Counts the rows as added, updated or duplicate, and brings "observed" up to date.
void storeDwell(ImportRun &run, std::deque<DwellStory> &stories, const QString &measure);

} // namespace copydesk
