#pragma once

#include "core/dwell/observed_tally.h"
#include "core/recommend/log_articles.h"

namespace copydesk {

enum class QualitySource : std::uint8_t { Observed, Predicted, Editorial };
inline constexpr std::array QualitySourceKeys{"observed", "predicted", "editorial"};
QString nameOf(QualitySource source);

/// The three ways of the paper's Figure 4 to make one number of an article's reading times.
enum class DwellMeasure : std::uint8_t { Distribution, MeanSeconds, MeanLogSeconds };
inline constexpr std::array DwellMeasureKeys{"distribution", "mean", "mean-log"};

/// On the scale of the dwell bins, 0 to 12.
struct ArticleQuality {
    double q = NAN;
    double doubt = 0;     ///< The standard deviation of an estimate that stands in for observation.
    bool isLabel = false; ///< Whether it is sure enough to learn from.
    DwellHistogram dwell;
};

/// What is known of the articles' quality at some moment. Nothing later, and nothing undated, enters it,
/// unless that moment is EndOfTime. It refers to the articles, which must outlive it.
class QualityEvidence
{
public:
    QualityEvidence(Database &database, const ClickLog &log, const LogArticles &articles, qint64 until);

    /// Observed dwell if enough articles have it, and otherwise `fallback`.
    QualitySource bestSource(QualitySource fallback) const;
    qint64 observedCount() const;

    /// For each article. Throws Error if the source says nothing of any.
    std::vector<ArticleQuality> quality(QualitySource source,
                                        DwellMeasure measure = DwellMeasure::Distribution) const;

private:
    std::vector<ArticleQuality> observedQuality(DwellMeasure measure) const;
    double predictedQ(const Entry &entry) const;

    const LogArticles &m_articles;
    std::vector<DwellTally> m_tallies;
    bool m_trustsFittedDwell = false;
};

/// What the network is given. `known` are the articles that set the scales. The paper's preset charges 1 / q.
/// The other puts an article's percentile in place of q, so that one μ suits any source and any site.
models::Newsstand newsstandOf(const LogArticles &articles, const std::vector<ArticleQuality> &quality,
                              const models::ArticleNumbers &known,
                              const models::RecommenderSettings &settings);

/// The share of articles that count as being of low quality, as in the paper's LQ@K.
inline constexpr double LowQualityShare = 0.05;
/// Those of `among` that are of low quality have a q below this.
double lowQualityLimit(const std::vector<ArticleQuality> &quality, const models::ArticleNumbers &among);

} // namespace copydesk
