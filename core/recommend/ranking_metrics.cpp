#include "core/recommend/ranking_metrics.h"

#include "core/statistics/statistics.h"

#include <QStringList>

#include <algorithm>
#include <map>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

double rankDiscount(std::size_t place)
{
    return 1 / std::log2(static_cast<double>(place) + 2);
}

/// Adds what the tied articles, which hold the places from `first` on, contribute to each metric's sum.
void addTiedArticles(RankingMetrics &sums, std::span<const RankedArticle> tied, std::size_t first)
{
    double clicked = 0;
    double q = 0;
    double low = 0;
    const auto size = static_cast<double>(tied.size());
    for (const RankedArticle &article : tied) {
        clicked += article.isClicked ? 1 / size : 0;
        q += article.q / size;
        low += article.isLowQuality ? 1 / size : 0;
    }
    for (std::size_t place = first; place < first + tied.size(); ++place) {
        sums[RankingMetric::Auc] += clicked * static_cast<double>(place);
        sums[RankingMetric::Mrr] += clicked / static_cast<double>(place + 1);
        for (std::size_t cut = place < 5 ? 0 : 1; place < 10 && cut < 2; ++cut) {
            sums[RankingMetric::Ndcg5 + cut] += clicked * rankDiscount(place);
            sums[RankingMetric::Qs5 + cut] += q;
            sums[RankingMetric::Lq5 + cut] += low;
        }
    }
}

} // namespace

QString RankingMetric::nameOf(std::size_t index)
{
    static const QStringList names = u"AUC MRR nDCG@5 nDCG@10 QS@5 QS@10 LQ@5 LQ@10"_s.split(u' ');
    return names.at(static_cast<qsizetype>(index));
}

std::optional<RankingMetrics> metricsOf(std::vector<RankedArticle> articles)
{
    const auto clicks =
        static_cast<std::size_t>(std::ranges::count(articles, true, &RankedArticle::isClicked));
    if (clicks == 0 || clicks == articles.size())
        return std::nullopt;
    std::ranges::sort(articles, std::greater(), &RankedArticle::score);
    RankingMetrics metrics{};
    for (auto first = articles.begin(); first != articles.end();) {
        const auto end = std::find_if(first + 1, articles.end(), [&](const RankedArticle &article) {
            return article.score < first->score;
        });
        addTiedArticles(metrics, {first, end}, first - articles.begin());
        first = end;
    }

    // The clicks' places add up to the pairs in the wrong order, and the pairs of two clicks.
    const auto pairsOfClicks = static_cast<double>(clicks * (clicks - 1)) / 2;
    metrics[RankingMetric::Auc] = 1
                                  - (metrics[RankingMetric::Auc] - pairsOfClicks)
                                        / static_cast<double>(clicks * (articles.size() - clicks));
    metrics[RankingMetric::Mrr] /= static_cast<double>(clicks);
    for (const std::size_t cut : {0, 1}) {
        const std::size_t top = 5 * (cut + 1);
        double ideal = 0;
        for (std::size_t place = 0; place < std::min(top, clicks); ++place)
            ideal += rankDiscount(place);
        metrics[RankingMetric::Ndcg5 + cut] /= ideal;
        metrics[RankingMetric::Qs5 + cut] /= static_cast<double>(std::min(top, articles.size()));
    }
    return metrics;
}

Interval meanOverImpressions(std::span<const double> values, std::span<const qint64> readers)
{
    // Logs are long enough for the normal interval, and a bootstrap of each figure would outlast training.
    const double average = mean(values);
    std::map<qint64, double> deviations;
    for (std::size_t index = 0; index < values.size(); ++index)
        deviations[readers[index]] += values[index] - average;
    if (deviations.size() < 2)
        return {average};
    double squares = 0;
    for (const auto &[reader, deviation] : deviations)
        squares += deviation * deviation;
    const auto count = static_cast<double>(deviations.size());
    const double margin =
        1.96 * std::sqrt(squares * count / (count - 1)) / static_cast<double>(values.size());
    return {average, average - margin, average + margin};
}

} // namespace copydesk
