#include "core/dwell/dwell_histogram.h"
#include "core/scoring/rating_range.h"
#include "core/statistics/statistics.h"
#include "tests/support/support.h"

#include <QTest>
#include <rapidcheck.h>

#include <random>

using namespace copydesk;

class StatisticsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void spearmanAveragesTiedRanks()
    {
        VERIFY_NEAR(spearman(std::vector<double>{1, 2, 2, 9}, std::vector<double>{1, 2, 3, 4}),
                    4.5 / std::sqrt(4.5 * 5), 1e-12);
        QVERIFY(std::isnan(spearman(std::vector<double>{3, 3}, std::vector<double>{1, 2})));
    }

    void quantileInterpolates() { QCOMPARE(quantile({4, 1, 2, 3}, 0.5), 2.5); }

    void dwellBinsAreThePapers()
    {
        const std::initializer_list<std::pair<double, int>> cases{{0, 0},   {0.9, 0}, {1, 1},     {2, 1},
                                                                  {100, 6}, {394, 8}, {4094, 11}, {1e9, 12}};
        for (const auto &[seconds, bin] : cases)
            QCOMPARE(DwellHistogram::binOf(seconds), bin);
    }

    void anEstimatedHistogramHasTheGivenQ()
    {
        QVERIFY(rc::check([] {
            const double q = *rc::gen::inRange(10, 1190) / 100.0;
            const DwellHistogram histogram = DwellHistogram::around(q);
            RC_ASSERT(std::abs(histogram.q() - q) < 1e-6);
            RC_ASSERT(std::abs(std::reduce(histogram.shares.begin(), histogram.shares.end()) - 1) < 1e-12);
            RC_ASSERT(std::ranges::min(histogram.shares) >= 0);
        }));
    }

    void placeAndScoreAreInverses()
    {
        QVERIFY(rc::check([] {
            const auto hundredths =
                *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::inRange(100, 501)));
            std::vector<double> scores(hundredths.size());
            std::ranges::transform(hundredths, scores.begin(), [](int value) { return value / 100.0; });
            const ScoreDistribution distribution = ScoreDistribution::of(scores);
            const double share = *rc::gen::inRange(1, 100) / 100.0;
            RC_ASSERT(std::abs(distribution.shareBelow(distribution.scoreAt(share)) - share) < 1e-9);
        }));
    }

    void rangesHoldFourInFiveOfNewRatings()
    {
        std::mt19937 random(1);
        std::array<std::vector<double>, 2> scores;
        std::array<std::vector<double>, 2> ratings;
        for (std::size_t index = 0; index < 8000; ++index) {
            const double score = std::uniform_real_distribution(1.0, 5.0)(random);
            scores.at(index % 2).push_back(score);
            ratings.at(index % 2).push_back(
                std::clamp(std::round(std::normal_distribution(score, 0.3 * score)(random)), 1.0, 5.0));
        }
        const RatingRange range = RatingRange::fit(scores[0], ratings[0]);
        double held = 0;
        for (std::size_t index = 0; index < scores[1].size(); ++index) {
            const Estimate estimate = range.around(scores[1][index]);
            held += estimate.low <= ratings[1][index] && ratings[1][index] <= estimate.high ? 1.0 / 4000 : 0;
        }
        VERIFY_NEAR(held, 0.8, 0.025);
        QVERIFY(range.halfWidths[3] > range.halfWidths[0]);
    }
};

QTEST_GUILESS_MAIN(StatisticsTest)
#include "statistics_test.moc"
