#pragma once

#include "core/library/catalogue.h"
#include "core/recommend/click_log.h"
#include "core/scoring/library_scoring.h"

namespace copydesk {

/// The articles of a click log, by their numbers in it.
struct LogArticles {
    std::vector<Entry> entries;
    models::Newsstand texts; ///< Its tokens and vectors only.

    /// Encodes what the library has not cached. Throws Error if the catalogue lacks one of them.
    static LogArticles load(Database &database, const ClickLog &log, const Catalogue &catalogue,
                            EncoderSetup encoder, bool needsTokens, const Progress &progress);
};

/// Scores what has no scores first, since every estimate of quality rests on them.
Catalogue scoredCatalogue(Database &database, const ScoringSetup &setup, const Progress &progress);

} // namespace copydesk
