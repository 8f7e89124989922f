#pragma once

#include "core/recommend/ranking_metrics.h"
#include "core/recommend/variants.h"
#include "models/recommender/recommender.h"

namespace copydesk {

/// How one method fared.
struct MethodResult {
    Variant variant;
    std::vector<RankingMetrics> byImpression; ///< For each usable test impression: the mean over the seeds.
    std::vector<double> aucBySeed;
    double pearson = NAN; ///< Of predicted quality with the labels of articles that training had none for.

    void absorb(const MethodResult &nextSeed);
};

/// A click log split in time: what training may know, and the yardstick of the period after it.
class Trial
{
public:
    struct Period {
        qint64 testFrom = 0;
        qint64 testUntil = EndOfTime;
    };

    /// With no `source`, it is the best there is. Throws Error if that source says nothing.
    Trial(Database &database, ClickLog log, LogArticles articles, Period period,
          std::optional<QualitySource> source);
    Q_DISABLE_COPY_MOVE(Trial)
    ~Trial() = default;

    const ClickLog &log() const { return m_log; }
    const LogArticles &articles() const { return m_articles; }
    const Period &period() const { return m_period; }
    QualitySource source() const { return m_source; }
    std::span<const models::Impression> training() const;
    std::span<const models::Impression> test() const;
    /// Of each usable test impression.
    const std::vector<qint64> &testReaders() const { return m_testReaders; }
    const models::ArticleNumbers &testArticles() const { return m_testArticles; }

    QualitySource yardstickSource() const { return m_yardstickSource; }
    const std::vector<ArticleQuality> &yardstick() const { return m_yardstick; }

    /// With only what was known before the test period.
    models::Newsstand newsstand(const Recipe &recipe) const;

    // These are thread-safe.
    MethodResult judge(const Variant &variant, const models::Recommender &model,
                       const models::Newsstand &stand, const std::function<void()> &onBatch) const;
    /// NRMS with its top ten in the order of q, popularity, and chance.
    std::vector<MethodResult> references(const models::Recommender &nrms,
                                         const models::Newsstand &stand) const;

private:
    using Scores = std::function<double(std::size_t impression, std::int32_t article)>;
    MethodResult measure(const Variant &variant, const Scores &scoreOf) const;
    double predictionPearson(const Variant &variant, const models::Recommender &model,
                             const models::Newsstand &stand) const;

    ClickLog m_log;
    LogArticles m_articles;
    Period m_period;
    QualityEvidence m_before;
    QualityEvidence m_after;
    QualitySource m_source;
    QualitySource m_yardstickSource;
    std::vector<ArticleQuality> m_known;
    std::vector<ArticleQuality> m_yardstick;
    models::ArticleNumbers m_testArticles;
    double m_lowLimit = 0;
    std::vector<qint64> m_testReaders;
};

} // namespace copydesk
