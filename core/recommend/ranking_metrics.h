#pragma once

#include "core/statistics/bootstrap.h"

#include <QString>

#include <array>
#include <vector>

namespace copydesk {

/// One of the articles of an impression, as a method scored it.
struct RankedArticle {
    double score = 0;
    bool isClicked = false;
    double q = 0;
    bool isLowQuality = false;
};

struct RankingMetric {
    enum Index : std::uint8_t { Auc, Mrr, Ndcg5, Ndcg10, Qs5, Qs10, Lq5, Lq10, Count };

    static QString nameOf(std::size_t index);
    /// For JSON.
    static QString keyOf(std::size_t index) { return nameOf(index).toLower(); }
};

using RankingMetrics = std::array<double, RankingMetric::Count>;

/// Ties get the mean over their orders. There are none for an impression with no click or only clicks.
std::optional<RankingMetrics> metricsOf(std::vector<RankedArticle> articles);

/// The mean of a value for each impression. Its interval allows for one reader's impressions being alike.
Interval meanOverImpressions(std::span<const double> values, std::span<const qint64> readers);

} // namespace copydesk
