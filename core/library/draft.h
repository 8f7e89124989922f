#pragma once

#include "core/text/article.h"

#include <QStringList>

#include <vector>

namespace copydesk {

/// A link or emphasis that came with pasted text. It is kept so that it can be copied back.
struct TextMark {
    Span span;
    QString link;
    bool bold = false;
    bool italic = false;

    friend bool operator==(const TextMark &, const TextMark &) = default;
};

/// Text with its marks, which are in order and do not overlap.
struct MarkedText {
    QString text;
    std::vector<TextMark> marks;

    MarkedText part(Span span) const;
    void append(const MarkedText &other);

    friend bool operator==(const MarkedText &, const MarkedText &) = default;
};

/// What an editor is working on. Line ends are "\n" throughout, whatever they were.
struct Draft {
    /// What surrounded the headline when it arrived.
    struct Layout {
        QString beforeHeadline;
        QString afterHeadline = QStringLiteral("\n\n");
        QString lineEnd = QStringLiteral("\n");

        friend bool operator==(const Layout &, const Layout &) = default;
    };

    QString id;
    MarkedText headline;
    MarkedText body;
    Layout layout;
    Article first;                 ///< The text as it arrived, against which change is shown.
    QStringList dismissedFindings; ///< By Finding::key.
    QStringList otherHeadlines;
    QStringList linesAside; ///< Captions and the like, which pasted rich text marked as such.

    static Draft blank();

    Article article() const { return {id, headline.text, body.text}; }
    bool isEmpty() const { return headline.text.trimmed().isEmpty() && body.text.trimmed().isEmpty(); }

    /// The headline and body as one text again, in their layout but for its line ends.
    MarkedText whole() const;

    friend bool operator==(const Draft &, const Draft &) = default;
};

} // namespace copydesk
