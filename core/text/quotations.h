#pragma once

#include "core/text/span.h"

#include <QString>

#include <vector>

namespace copydesk {

/// Turns the straight single quotes that enclose a quotation into double ones, and leaves apostrophes.
void doubleTheSingleQuotes(QString &text);

/// The outermost quotations of a clean text, in order, with their marks.
std::vector<Span> findQuotations(QStringView text);

} // namespace copydesk
