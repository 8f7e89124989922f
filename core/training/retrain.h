#pragma once

#include "core/report/report.h"
#include "core/scoring/library_scoring.h"
#include "core/training/train_model.h"

namespace copydesk {

struct RetrainingOptions {
    /// Train the aspect network anew on the library alone, rather than correct the base model's.
    bool trainsAll = false;
    std::uint64_t seed = TrainingRun::DefaultSeed;
};

/// Trains an aspect model on the library's ratings, stores it, and makes it the active one if it beats
/// that on the held-out articles. No model is touched until the one transaction at the end. With too few
/// ratings, the report says how many more are needed.
Report retrain(Database &database, const ScoringSetup &setup, const RetrainingOptions &options,
               const Progress &progress, const CurvePoint &curve);

} // namespace copydesk
