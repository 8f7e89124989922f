#pragma once

#include "core/text/prose.h"

#include <QSet>

namespace copydesk {

/// The stems of the words that carry a topic.
QSet<std::size_t> contentStems(std::span<const Word> words);

/// How much of a sentence the text has said before, in the same words.
struct Repetition {
    double share = 0; ///< Of its three-word phrases.
    int source = -1;  ///< The earlier sentence that has most of them.
    double shareFromSource = 0;
};

/// One for each of `sentences`, which are the prose's sentences or its passages.
std::vector<Repetition> findRepetitions(const Prose &prose, const std::vector<Sentence> &sentences);

} // namespace copydesk
