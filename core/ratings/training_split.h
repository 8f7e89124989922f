#pragma once

#include "core/ratings/rated_texts.h"

namespace copydesk {

/// Whether no model ever learns from the article with this id, so that any two can be compared on it.
/// That is one article in four, and the same ones in every library.
bool isHeldOut(const QString &id);

/// A library's rated stories, as retraining uses them. Teasers are left out.
struct TrainingSplit {
    static constexpr qint64 FewestToCorrect = 10;
    static constexpr qint64 FewestToTrainAll = 30;

    std::vector<RatedText> learned;
    std::vector<RatedText> heldOut;

    static TrainingSplit of(Database &database);

    qint64 size() const { return std::ssize(learned) + std::ssize(heldOut); }
    /// About how many more articles must be rated to learn from so many and test on enough, or 0.
    qint64 shortfall(qint64 fewestLearned) const;
};

} // namespace copydesk
