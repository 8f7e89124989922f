#pragma once

#include "core/library/models.h"

namespace copydesk {

/// A library's models, and what it has to train others on.
struct ModelsOverview {
    /// Latest first. The general dwell estimate is among them, with the key 0.
    std::vector<ModelVersion> versions;
    QString notice;
    qint64 learnedArticles = 0;
    qint64 heldOutArticles = 0;
    qint64 ratingsShortfall = 0;
    bool canTrainAll = false;
    qint64 articlesWithDwell = 0;

    static ModelsOverview load(Database &database);
};

} // namespace copydesk
