#pragma once

#include "core/recommend/variants.h"
#include "core/report/report.h"
#include "models/recommender/recommender.h"

namespace copydesk {

struct ModelFile;

/// What a training run leaves in the library.
struct StoredRecommender {
    Variant variant;
    models::Recommender chosen;
    models::Recommender plain; ///< NRMS, to show what quality changes.
    QualitySource source = QualitySource::Observed;
    qint64 trainedUntil = 0; ///< It learned from nothing at or after this moment.

    /// Adds it as the active version.
    void store(Database &database, const QString &description, const Report &report) const;
    /// Throws Error, which calls the file `name`, if it does not load.
    static StoredRecommender fromFile(const ModelFile &file, const QString &name, models::Device device);
    /// Throws Error if the library has none.
    static StoredRecommender active(Database &database, models::Device device);
};

} // namespace copydesk
