#pragma once

#include "core/report/report.h"

#include <array>

namespace copydesk {

class Database;

/// A way to lay a library's ratings out as a table.
struct RatingLayout {
    QString key;
    QString name;
    /// With no rater, everyone's.
    Report::Section (*table)(Database &database, const QString &rater);
};

/// The first is the usual one: article_id, rater and the 15 measures.
const std::array<RatingLayout, 4> &ratingLayouts();

} // namespace copydesk
