#include "core/ratings/training_split.h"

#include "core/digest.h"
#include "core/library/database.h"

namespace copydesk {
namespace {

constexpr qint64 OneHeldOutIn = 4;

} // namespace

bool isHeldOut(const QString &id)
{
    constexpr qint64 Seed = 2016; // Changing it would let new models be tested on what old ones learned.
    return digestOf(id, Seed) % OneHeldOutIn == 0;
}

TrainingSplit TrainingSplit::of(Database &database)
{
    TrainingSplit split;
    for (RatedText &rated : ratedTexts(database)) {
        if (database.integer("SELECT is_teaser FROM texts WHERE key = ?", rated.text) == 0)
            (isHeldOut(rated.id) ? split.heldOut : split.learned).push_back(std::move(rated));
    }
    return split;
}

qint64 TrainingSplit::shortfall(qint64 fewestLearned) const
{
    constexpr qint64 FewestRated = 20;
    constexpr qint64 FewestHeldOut = 5; // With fewer, a model that is no better too often wins on all.
    return std::max({qint64{0}, FewestRated - size(),
                     (fewestLearned - std::ssize(learned)) * OneHeldOutIn / (OneHeldOutIn - 1),
                     OneHeldOutIn * (FewestHeldOut - std::ssize(heldOut))});
}

} // namespace copydesk
