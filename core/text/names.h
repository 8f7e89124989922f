#pragma once

#include "core/text/prose.h"

namespace copydesk {

/// A run of capitalised words, which approximates a named person, place or body.
struct Name {
    Span words;          ///< Indices into Prose::words.
    std::size_t key = 0; ///< The last word's stem, so that "Ruiz" is the same name as "Ana Ruiz".
    bool speaks = false; ///< Stands next to a verb of attribution.
};

/// The names of each passage. A lone capital at a passage's start counts only if the text also has the
/// word capitalised elsewhere.
std::vector<std::vector<Name>> findNames(const Prose &prose);

} // namespace copydesk
