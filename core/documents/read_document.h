#pragma once

#include "core/documents/document.h"
#include "core/progress.h"

namespace copydesk {

struct Fetched;

/// One article from a web address, a file, or standard input for "-": text, Markdown, DOCX, ODT, PDF or
/// HTML, told by its contents. Bylines, captions and "Read more" lines are set aside. Throws Error.
Document readDocument(const QString &source, const Progress &progress = {});
Document readDocument(const Fetched &page);

/// All of a file or of standard input, unless it is too large for a document. Throws Error.
QByteArray documentBytes(const QString &path);

/// Whether the file's name is that of a document, be it of a kind that is read or one that is refused by
/// name.
bool isDocumentPath(const QString &path);

} // namespace copydesk
