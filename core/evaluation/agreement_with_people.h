#pragma once

#include "core/evaluation/evaluation.h"
#include "core/progress.h"

namespace copydesk {

class Scorer;

/// Scores the public sets that people labelled, of those that the folder holds. Throws Error.
std::vector<Evaluation::Agreement> agreementWithPeople(const QString &folder, Scorer &scorer,
                                                       const Progress &progress);

} // namespace copydesk
