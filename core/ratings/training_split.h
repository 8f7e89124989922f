#pragma once

#include "core/ratings/rated_texts.h"

namespace copydesk {

/// Whether no model ever learns from the article with this id, so that any two can be compared on it.
/// That is one article in four, and the same ones in every library.
bool isHeldOut(const QString &id);

/// A library's rated stories, as retraining uses them. Teasers are left out.
struct TrainingSplit {
    std::vector<RatedText> learned;
    std::vector<RatedText> heldOut;

    static TrainingSplit of(Database &database);

    qint64 size() const { return std::ssize(learned) + std::ssize(heldOut); }
    /// About how many more articles must be rated before retraining, or 0.
    qint64 shortfall() const;
};

} // namespace copydesk
