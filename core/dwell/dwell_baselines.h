#pragma once

#include "core/dwell/dwell_examples.h"

namespace copydesk {

class Database;

// Simpler ways to guess q. Each is fitted on the first `learned` examples, and guesses the others.

std::vector<double> guessByMean(DwellExamples examples, std::size_t learned);

/// A straight line in the logarithm of the words. A story without a body gets the mean.
std::vector<double> guessByLength(DwellExamples examples, std::size_t learned);

/// The shipped estimate, moved to the level of this library's measure.
std::vector<double> guessByGeneralEstimate(DwellExamples examples, std::size_t learned);

/// Ridge regression on tf-idf: the headline's character n-grams, and the body's words and length.
class DwellRidge
{
public:
    DwellRidge(Database &database, DwellExamples examples);

    std::vector<double> guess(DwellExamples examples, std::size_t learned) const;

private:
    /// Hashed terms and their counts.
    using Terms = std::vector<std::pair<std::size_t, float>>;

    std::vector<std::array<Terms, 2>> m_terms; ///< Of each headline and body.
};

} // namespace copydesk
