#pragma once

#include "core/dwell/dwell_histogram.h"
#include "core/progress.h"
#include "models/aspects/summary.h"
#include "models/dwell/dwell_regression.h"

#include <QSet>

#include <optional>

namespace copydesk {

class Database;
class LibraryScorer;

/// A story with enough visits to learn from.
struct DwellExample {
    qint64 text = 0;
    qint64 textDigest = 0;
    QString title;
    int words = 0;
    double published = 0; ///< In days since 1970. An undated story counts as the earliest.
    double q = 0;
    double visits = 0;
    std::optional<DwellHistogram> histogram;
    double generalQ = 0; ///< The shipped estimate, which is on a scale of its own.
    models::DwellInput input;
};

using DwellExamples = std::span<const DwellExample>;

inline constexpr int MostDwellExamples = 5000;

/// The latest stories that have ten visits or more and can be scored, in the order of publication.
std::vector<DwellExample> dwellExamplesOf(Database &database, LibraryScorer &scorer, bool readsBodies,
                                          const Progress &progress);

models::DwellInput dwellInputOf(const models::Summary &summary, int words);

/// Enough of a digest to know a text or a headline again, and short enough to list thousands in JSON.
inline qint64 shortDigest(qint64 digest)
{
    return digest & 0xFFF'FFFF;
}

} // namespace copydesk
