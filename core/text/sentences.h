#pragma once

#include "core/text/span.h"

#include <vector>

namespace copydesk {

/// Splits clean text at its punctuation, knowing news style: "Gov.", "U.S.", initials, and a quoted
/// question followed by its speaker. The sentences cover the text but for the spaces between them.
std::vector<Span> findSentences(QStringView text);

} // namespace copydesk
