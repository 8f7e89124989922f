#pragma once

#include "core/scoring/scorer.h"

#include <functional>

namespace copydesk {

/// Scores the documents and tables in order, a batch at a time, so that memory does not grow with their
/// number. A file or row that cannot be read is reported and does not stop the rest. Returns how many.
int scoreFiles(const std::vector<QString> &paths, Scorer &scorer,
               const std::function<void(const QString &problem)> &report,
               const std::function<void(const Article &, const Assessment &)> &deliver);

} // namespace copydesk
