#pragma once

#include <QString>

#include <vector>

namespace copydesk {

/// Where each paragraph after the first begins. A line break ends a paragraph unless the text is
/// hard-wrapped and the next word would not have fitted on the line.
std::vector<int> findParagraphStarts(const QString &source);

} // namespace copydesk
