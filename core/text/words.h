#pragma once

#include "core/text/span.h"

#include <vector>

namespace copydesk {

/// "didn't", "U.S", "well-known", "1,200" and "3.5" are one word each. Emoji and punctuation are none.
std::vector<Span> findWords(QStringView text);
int countWords(QStringView text);

} // namespace copydesk
