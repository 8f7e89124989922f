#pragma once

#include "core/recommend/trial.h"
#include "core/report/report.h"

namespace copydesk {

/// What came of a training run, or of evaluating a stored model.
struct TrialResults {
    MethodResult chosen;
    MethodResult nrms;
    std::vector<MethodResult> references;
    std::map<Comparison, std::vector<MethodResult>> comparisons;
    std::vector<float> predictedQuality; ///< By the chosen model, for each test article, or empty.
    bool isSimulated = false;
};

Report reportOf(const Trial &trial, const TrialResults &results);

/// "QualityRec, from 4,032 impressions, with predicted dwell as quality"
QString descriptionOf(const Trial &trial, const Variant &variant, bool isSimulated);

} // namespace copydesk
