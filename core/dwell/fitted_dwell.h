#pragma once

#include "core/dwell/dwell_examples.h"
#include "core/dwell/dwell_shapes.h"
#include "core/scoring/model_file.h"

namespace copydesk {

/// The dwell estimate that a library has learned from its own readers.
struct FittedDwell {
    models::DwellRegression regression;
    DwellShapes shapes;
    QString measure;
    QString basis;             ///< One line on what it was fitted on.
    qint64 representation = 0; ///< Of the summaries that it reads.
    QSet<qint64> learnedTexts; ///< Their short digests, so that it is never judged on them.

    /// Fits the regression and the shapes. The examples are in the order of publication.
    static FittedDwell of(DwellExamples examples);

    /// From 0 to 12.
    std::vector<double> qOf(std::span<const models::DwellInput> inputs) const;
    std::vector<double> qOf(DwellExamples examples) const;

    ModelFile file() const;
    /// Throws Error, which calls the file `name`.
    static FittedDwell fromFile(const ModelFile &file, const QString &name);
};

} // namespace copydesk
