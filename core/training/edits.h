#pragma once

#include "core/scoring/quality_glm.h"
#include "core/scoring/reading.h"
#include "models/aspects/flow_network.h"

#include <random>

namespace copydesk {

/// An article as paragraphs of sentences, which is what edits move about.
struct Manuscript {
    using Paragraph = QStringList;

    QString headline;
    std::vector<Paragraph> paragraphs;

    static Manuscript of(const Reading &reading);
    Article article() const;
    QStringList sentences() const;
};

/// A change whose effect on the scores is known without anyone rating the result.
struct Edit {
    QString key;
    Measure watched; ///< The score that must fall, or for a harmless edit must stay.
    /// The most that each score may rise. Empty for a harmless edit, which should move nothing.
    std::vector<std::pair<Measure, double>> ceilings;
    models::Damage damage;
    /// Returns whether the edit applies. `other` is an unrelated story.
    bool (*apply)(Manuscript &manuscript, const Manuscript &other, std::mt19937 &random);

    bool isHarmless() const { return ceilings.empty(); }
};

const std::vector<Edit> &edits();

} // namespace copydesk
