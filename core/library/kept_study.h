#pragma once

#include "core/ratings/rated_texts.h"
#include "core/report/report.h"

namespace copydesk {

/// Two for each coefficient. Fewer articles give a fit that says more about the sample than about quality.
inline constexpr std::size_t FewestForGlm = 30;

/// Cheap enough to ask for whenever the library changes.
struct StudyState {
    qint64 madeAt = 0; ///< Milliseconds since 1970, or 0 if there has been no study.
    bool hasRatings = false;
    bool ratingsHaveChanged = false;
    bool usesPapersGlm = false;
};

/// The library keeps its last study, so that the window can show it at once. `rated` is what
/// the report was made from. A read-only library keeps the one that it has.
void keepStudy(Database &database, const Report &report, const std::vector<RatedText> &rated);
Report keptStudy(Database &database);
StudyState studyState(Database &database);

} // namespace copydesk
