#pragma once

#include "core/library/imports.h"
#include "core/progress.h"

namespace copydesk {

struct FeedCheck {
    QString url;
    ImportOutcome outcome;
    QString failure; ///< Why the feed could not be read, if it could not.

    QString text() const;
};

/// Imports what is new in a watched feed, and records the outcome with it. The failure of a feed is a
/// result: only the library's own failures throw Error.
FeedCheck checkFeed(Database &database, const Feed &feed, const Progress &progress);

} // namespace copydesk
