#pragma once

#include "core/progress.h"
#include "core/scoring/scorer.h"

#include <QJsonObject>

namespace copydesk {

class Database;
struct LibraryModel;

/// What scoring takes from outside the library.
struct ScoringSetup {
    QString baseFolder; ///< The shipped model, or the one that stands in for it.
    models::Precision precision = models::Precision::Fast;
    std::function<EncoderSetup()> encoder; ///< It may download, so it is called only when there is work.
    std::function<void(const QString &notice)> notify;
};

/// Scores with a library's active aspect model. For one thread. Several processes may each have one.
class LibraryScorer
{
public:
    /// The base model is the active one unless a stored one is, and takes over from one that is damaged.
    LibraryScorer(Database &database, const ScoringSetup &setup);
    /// With another of the library's models.
    LibraryScorer(Database &database, ScoringSetup setup, LibraryModel model);

    qint64 modelKey() const { return m_modelKey; }
    const Model &model() const { return m_model; }
    /// Tells apart the summaries of different models. A model that learns from summaries records it.
    /// Retraining leaves it as it is.
    qint64 representation() const { return m_representation; }
    /// Loads the encoder the first time.
    Scorer &scorer();

    /// Scores each article that has no scores by this model, and returns how many. It commits in short
    /// batches, so the next run goes on where this one stops.
    qint64 scoreLibrary(const Progress &progress);

    /// One for each text, in order: from the cache, or encoded and then cached. A teaser's has only its
    /// headline, and that of a text that is gone or cannot be scored is empty.
    std::vector<models::Summary> summariesOf(std::span<const qint64> texts, const Progress &progress);

private:
    void scoreTexts(std::span<const qint64> texts, const QString &stage, const Progress &progress);
    void store(qint64 text, const Appraisal &appraisal);
    qint64 cacheKey() const;

    Database &m_database;
    ScoringSetup m_setup;
    qint64 m_modelKey = 0;
    Model m_model;
    qint64 m_representation = 0;
    std::optional<Scorer> m_scorer;
};

/// As `score --format jsonl` prints it, less id and title. Empty if the model has not scored the text.
QJsonObject storedAssessment(Database &database, qint64 text, qint64 model);

} // namespace copydesk
