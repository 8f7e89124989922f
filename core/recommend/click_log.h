#pragma once

#include "models/recommender/inputs.h"

#include <QtGlobal>

#include <limits>
#include <map>
#include <unordered_map>

namespace copydesk {

class Database;

inline constexpr qint64 MillisecondsPerDay = 86'400'000;
inline constexpr qint64 EndOfTime = std::numeric_limits<qint64>::max();

/// A library's impressions in the order of time, each with what its reader had read until then.
struct ClickLog {
    /// A reading time, dated no earlier than it was known.
    struct Visit {
        qint64 articleKey = 0;
        qint64 at = 0;
        float seconds = 0;
    };

    std::vector<models::Impression> impressions;
    std::vector<qint64> readers; ///< For each impression, as are the times.
    std::vector<qint64> shownAt;
    std::vector<Visit> visits;
    /// For each reader, an impression of nothing, with the history at the end of the log.
    std::map<qint64, models::Impression> latest;

    std::vector<qint64> articleKeys; ///< By number.
    std::unordered_map<qint64, std::int32_t> numbers;

    /// Throws Error if there are no impressions.
    static ClickLog load(Database &database);

    /// Numbers the article if it has no number.
    std::int32_t numberOf(qint64 articleKey);

    /// How many impressions came before that moment.
    std::size_t countBefore(qint64 moment) const;
    std::span<const models::Impression> between(qint64 from, qint64 until) const;

    /// The midnight (UTC) that begins the last `days` days before `until` that have impressions. Without
    /// `days`, that is a week, or one day of a log shorter than a fortnight. A log that is too short for
    /// that gives up its last fifth.
    qint64 testStart(qint64 until, std::optional<int> days) const;
};

/// Ascending, and each once.
models::ArticleNumbers articlesShownIn(std::span<const models::Impression> impressions);

} // namespace copydesk
