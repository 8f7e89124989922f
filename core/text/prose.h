#pragma once

#include "core/text/clean_text.h"
#include "core/text/word_lists.h"

#include <span>

namespace copydesk {

struct Word {
    Span span;
    QString lowerCase;
    WordClasses classes;
    std::size_t stem = 0; ///< Equal for "vote", "votes" and "voted".
    int letters = 0;
    int syllables = 0;
    bool capitalised = false;
    bool inQuotation = false;

    bool is(WordList list) const { return classes.has(list); }
    bool isContent() const { return !is(WordList::Function) && !is(WordList::Speech); }
    bool isNumber() const { return lowerCase.front().isDigit(); }
};

struct Sentence {
    Span span;
    Span words; ///< Indices into Prose::words.
    int paragraph = 0;
    int passage = 0; ///< The index of the passage that it is, or is part of.
};

/// A text taken apart. All spans are positions in `clean.text`.
struct Prose {
    CleanText clean;
    std::vector<Word> words;
    std::vector<Span> quotations;
    /// Sentences as punctuation alone divides them. Models read these, so layout cannot move a score.
    std::vector<Sentence> passages;
    /// Sentences as a reader sees them: a subheading or list item also ends with its paragraph.
    std::vector<Sentence> sentences;

    QStringView textOf(const Sentence &sentence) const { return sentence.span.in(clean.text); }
    std::span<const Word> wordsOf(const Sentence &sentence) const
    {
        return std::span(words).subspan(sentence.words.start, sentence.words.length());
    }
    bool isQuoted(Span span) const;
};

Prose analyse(const QString &source);

/// Analyses a headline, which is one sentence whatever its punctuation.
Prose analyseHeadline(const QString &source);

} // namespace copydesk
