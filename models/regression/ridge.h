#pragma once

#include "models/regression/elastic_net.h"

namespace copydesk::models {

/// Ridge regression for wide data, such as a bag of words: its time depends on the number of rows.
/// There is a fit for each column of `responses`, with the λ that is best when one row is left out.
/// Predictors are centred, and not scaled.
std::vector<LinearFit> fitRidge(const Rows<float> &predictors, const Rows<float> &responses);

} // namespace copydesk::models
