#pragma once

#include "core/ratings/protocol.h"

#include <vector>

namespace copydesk {

/// The texts that should be rated next, in order: whole articles of the protocol's lengths that lack
/// raters. Either the model's widest ranges lead, or the sections take turns, and within each the short,
/// middling and long.
///
/// For a rater, it leaves out what they have seen, and starts with what others have begun. With none, it
/// is for assigning, and ends with that.
std::vector<qint64> sampleTexts(Database &database, const RatingProtocol &protocol, const QString &rater,
                                std::size_t count);

} // namespace copydesk
