#pragma once

#include "core/text/asides.h"

#include <QDateTime>
#include <QStringList>

namespace copydesk {

/// One article, as a file or a web page gave it. What the source does not say is empty.
struct Document {
    QString title;
    QString body;
    QString url;
    QString author;
    QString section;
    QDateTime published;
    QStringList notices;             ///< What was changed or left out in reading it.
    std::vector<Aside::Kind> asides; ///< Of the paragraphs that were taken out.
};

/// The limits, past which a document is refused.
inline constexpr qint64 LargestDocumentBytes = 200'000'000; ///< Most of such a file is photographs.
inline constexpr qint64 LargestMarkupBytes = 32'000'000;    ///< Of text or HTML.
inline constexpr int DeepestNesting = 1000;
inline constexpr int MostPdfPages = 500;

} // namespace copydesk
