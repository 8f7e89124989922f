#pragma once

#include "core/text/prose.h"
#include "core/text/word_pieces.h"

namespace copydesk {

enum class TextPart : std::uint8_t { Headline, Body };

/// Why the text is not English, in the user's terms, or nothing if it is. A body must also be prose.
QString whyUnintelligible(const Prose &prose, const WordPieces &vocabulary, TextPart part);

} // namespace copydesk
