#pragma once

#include "core/text/span.h"

#include <QString>

#include <vector>

namespace copydesk {

/// Text without layout, links, Markdown marks or house typography: single spaces, one kind of quotation
/// mark and one kind of dash. Two typings of the same copy give the same `text`, and so the same scores.
struct CleanText {
    QString text;
    std::vector<int> origins;         ///< For each unit of `text`, its position in the source.
    std::vector<int> paragraphStarts; ///< Positions in `text`, ascending, after the first paragraph.

    Span inSource(Span span) const;
};

CleanText cleanText(const QString &source);

} // namespace copydesk
