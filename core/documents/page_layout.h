#pragma once

#include "core/documents/passages.h"

#include <QRectF>

namespace copydesk {

/// A line of print. Lengths are in points, from the top left of its page.
struct PrintedLine {
    QString text;
    QRectF box;
    int page = 0;
    double pageHeight = 0;
};

/// Rejoins lines, which are in reading order, as paragraphs, across columns and pages. Running heads and
/// page numbers are left out.
std::vector<Passage> passagesInPrint(std::vector<PrintedLine> lines);

} // namespace copydesk
