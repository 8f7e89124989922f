#pragma once

#include "core/text/prose.h"
#include "core/text/word_pieces.h"

namespace copydesk {

/// Why the text is not English prose, in the user's terms, or nothing if it is. `part` names it: "body".
QString whyUnintelligible(const Prose &prose, const WordPieces &vocabulary, const QString &part);

} // namespace copydesk
