#pragma once

#include "core/dwell/general_dwell.h"
#include "core/scoring/prediction.h"
#include "core/scoring/rating_range.h"

namespace copydesk {

struct ModelFile;

/// The encoder layers that a new model reads. Later layers cost time and add almost no accuracy.
inline const std::vector<int> DefaultEncoderLayers{5, 7};

/// All that is learned, and all that scoring needs of the articles that it was learned from.
struct Model {
    std::vector<int> encoderLayers = DefaultEncoderLayers;
    QString provenance; ///< One line on whose ratings it learned from.
    models::Networks networks;
    QualityGlm glm;
    PerMeasure<RatingRange> ranges{};
    std::vector<Peers> peers;
    int fewestWords = 0; ///< Of the rated articles.
    int mostWords = 0;
    GeneralDwell dwell;
};

QString shippedModelFolder();

// A model is a folder of model.json, weights.safetensors and dwell.json. All of these throw Error.
Model loadModel(const QString &folder);
void saveModel(const Model &model, const QString &folder);

// The same three files, as the parts of one.

/// From a folder, or from a file that was exported.
ModelFile readModel(const QString &path);
ModelFile fileOf(const Model &model);
/// `name` is what messages call the file.
Model modelFrom(const ModelFile &file, const QString &name);

/// Throws Error unless it can score an article. It needs no encoder.
void tryOut(const Model &model, const QString &name);

/// The same for all models that make the same summary of an article.
qint64 representationOf(const Model &model);

/// From the folder if it has one, and otherwise the shipped one.
GeneralDwell loadGeneralDwell(const QString &folder);
void saveGeneralDwell(const GeneralDwell &dwell, const QString &folder);

} // namespace copydesk
