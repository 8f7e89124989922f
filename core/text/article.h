#pragma once

#include "core/text/span.h"

#include <QString>

namespace copydesk {

/// Longer bodies are refused before any analysis.
inline constexpr int MaxArticleWords = 50'000;
/// Bounds text that has few spaces. It leaves 20 characters for each of MaxArticleWords.
inline constexpr int MaxArticleCharacters = 1'000'000;
inline constexpr int MaxHeadlineWords = 40;

struct Article {
    QString id;
    QString title;
    QString body;

    friend bool operator==(const Article &, const Article &) = default;
};

/// Where the headline and the body lie in a whole text. Whatever is before and between them is layout.
struct HeadlineSplit {
    Span headline;
    Span body;
};

/// Takes the first line as the headline, unless it is too long for one or is a hard-wrapped sentence's
/// first part. Understands Markdown headings and front matter.
HeadlineSplit splitHeadline(const QString &text);

/// Takes the first line as the headline, whatever it is like.
HeadlineSplit splitAtFirstLine(const QString &text, int start = 0);

Article articleFromText(const QString &id, const QString &text);

/// Whether a text is past the limits. Takes a few milliseconds at most.
bool isTooLong(const QString &text);
QString tooLongReason();

} // namespace copydesk
