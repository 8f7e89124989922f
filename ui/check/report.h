#pragma once

#include "core/assessment/assessment.h"
#include "core/text/article.h"

namespace copydesk {

struct DraftReport {
    Article article;
    Assessment assessment;
    Assessment first; ///< Of the draft as it was first pasted.
    QString provenance;
};

/// Writes one page: a PDF if the name ends in .pdf, and otherwise HTML that needs no other file.
/// Throws Error.
void saveReport(const DraftReport &report, const QString &path);

} // namespace copydesk
