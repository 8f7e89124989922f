#pragma once

#include "core/library/draft.h"

class QMimeData;
class QTextCharFormat;
class QTextCursor;
class QTextDocument;

namespace copydesk {

/// Text on its way into a draft.
struct IncomingText {
    MarkedText content; ///< With "\n" for every line end.
    QString lineEnd;    ///< What they were.
    QString html;       ///< The rich text that came with it, if any did.

    static IncomingText fromPlain(const QString &text);

    /// The plain text exactly, with the links and emphasis of the rich text that came with it.
    static IncomingText from(const QMimeData &data);
};

/// Plain text, and rich text too if there are marks.
std::unique_ptr<QMimeData> mimeDataOf(const MarkedText &content, const QString &lineEnd);

/// Unlike QTextDocument::toPlainText(), this keeps no-break spaces.
QString textOf(const QTextDocument &document);
MarkedText markedTextOf(const QTextDocument &document);
QTextCharFormat formatOf(const TextMark &mark);
QTextCursor cursorOver(Span span, QTextDocument &document);

} // namespace copydesk
