#pragma once

#include "core/advice/rule.h"
#include "core/assessment/assessment.h"

namespace copydesk {

/// Runs every rule. Spans are into the body as it was typed, and in its order.
std::vector<Finding> findAll(const Evidence &evidence);

/// Groups findings by rule, and ranks the groups by the GLM's `weights` times the gain within reach:
/// the way from the draft's score up to the best tenth of its peers.
std::vector<Advice> rankAdvice(const std::vector<Finding> &findings, const PerMeasure<double> &scores,
                               const Peers &peers, const PerMeasure<double> &weights);

} // namespace copydesk
