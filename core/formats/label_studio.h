#pragma once

#include "core/ratings/submissions.h"
#include "core/text/article.h"

namespace copydesk {

/// A task of Label Studio's, with its annotations.
struct LabelledTask {
    QString place; ///< For messages.
    Article article;
    std::vector<Submission> submissions; ///< Their `text` is not set.
    QStringList problems;                ///< One for each annotation that is unusable.
};

bool isLabelStudioExport(const QString &path);

/// Reads the exports called JSON and JSON-MIN. A rating, choice or number that is named after a
/// measure is its mark, and a text area is a note. Drafts and predictions are left out. Throws Error.
std::vector<LabelledTask> parseLabelStudio(const QByteArray &bytes, const QString &name);

} // namespace copydesk
