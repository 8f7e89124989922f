// The statistics against their textbook definitions, which are slow and plain.

#include "core/statistics/agreement.h"
#include "core/statistics/significance.h"
#include "core/statistics/statistics.h"
#include "tests/properties/generators.h"

#include <QTest>

#include <numbers>

using namespace copydesk;
using namespace copydesk::test;

namespace {

using Numbers = std::vector<double>;

/// Tenths, which binary fractions miss, and few enough to tie.
Numbers anyNumbers(int count)
{
    const int most = anyBetween(0, 30);
    Numbers numbers(count);
    std::ranges::generate(numbers, [most] { return (1 + anyBetween(0, most)) / 10.0; });
    return numbers;
}

bool isNear(double one, double other)
{
    return std::isnan(one) ? std::isnan(other) : std::abs(one - other) < 1e-7;
}

/// Needs no mean, and so is exactly zero for a constant.
double pairwiseCovariance(const Numbers &x, const Numbers &y)
{
    double total = 0;
    for (std::size_t one = 0; one < x.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other)
            total += (x[one] - x[other]) * (y[one] - y[other]);
    }
    return total / static_cast<double>(x.size() * (x.size() - 1));
}

double plainCorrelation(const Numbers &x, const Numbers &y)
{
    return pairwiseCovariance(x, y) / std::sqrt(pairwiseCovariance(x, x) * pairwiseCovariance(y, y));
}

double midRankOf(double value, const Numbers &all)
{
    double rank = 0;
    for (const double other : all)
        rank += (other < value ? 0.5 : 0) + (other <= value ? 0.5 : 0);
    return rank;
}

Numbers midRanksOf(const Numbers &values)
{
    Numbers ranks = values;
    std::ranges::transform(values, ranks.begin(), [&](double value) { return midRankOf(value, values); });
    return ranks;
}

/// With no correlation, r is the sine of an angle whose density is its cosine to the power count - 3.
double integratedP(double r, std::size_t count)
{
    const auto areaFrom = [count](double start) {
        constexpr int Steps = 4000;
        const double step = (std::numbers::pi / 2 - start) / Steps;
        double area = 0;
        for (int index = 0; index < Steps; ++index)
            area += step * std::pow(std::cos(start + (index + 0.5) * step), count - 3);
        return area;
    };
    return areaFrom(std::asin(std::abs(r))) / areaFrom(0);
}

/// One less the ratio of the disagreement within articles to that between any two marks.
double plainAlpha(const std::vector<Numbers> &articles)
{
    Numbers all;
    for (const Numbers &marks : articles)
        all.insert(all.end(), marks.begin(), marks.end());
    const auto disagreementIn = [&](const Numbers &marks) {
        Numbers ranks = marks;
        std::ranges::transform(marks, ranks.begin(), [&](double mark) { return midRankOf(mark, all); });
        return static_cast<double>(marks.size()) * pairwiseCovariance(ranks, ranks);
    };
    double within = 0;
    for (const Numbers &marks : articles)
        within += disagreementIn(marks);
    return 1 - within / disagreementIn(all);
}

} // namespace

class DefinitionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void spreadAndCorrelation()
    {
        QVERIFY(rc::check([] {
            const int count = anyBetween(1, 12);
            const Numbers x = anyNumbers(count);
            const Numbers y = anyNumbers(count);
            RC_ASSERT(isNear(standardDeviation(x), std::sqrt(pairwiseCovariance(x, x))));
            RC_ASSERT(isNear(pearson(x, y), plainCorrelation(x, y)));
            RC_ASSERT(isNear(spearman(x, y), plainCorrelation(midRanksOf(x), midRanksOf(y))));
        }));
    }

    void correlationsIgnoreTheScale()
    {
        QVERIFY(rc::check([] {
            const Numbers x = anyNumbers(10);
            const Numbers y = anyNumbers(10);
            Numbers scaled = x;
            std::ranges::transform(x, scaled.begin(), [](double value) { return 1e4 - 7 * value; });
            RC_ASSERT(isNear(pearson(y, scaled), -pearson(x, y)));
            RC_ASSERT_FALSE(std::abs(pearson(x, scaled)) > 1);
            std::ranges::transform(x, scaled.begin(), [](double value) { return std::exp(value); });
            RC_ASSERT(isNear(spearman(y, scaled), spearman(x, y)));
        }));
    }

    void aQuantileHasItsShareBelowIt()
    {
        QVERIFY(rc::check([] {
            const Numbers values = anyNumbers(anyBetween(1, 20));
            const double share = anyBetween(0, 16) / 16.0;
            const double found = quantile(values, share);
            const double position = share * static_cast<double>(values.size() - 1);
            RC_ASSERT(std::ranges::count_if(values, [&](double value) { return value < found; })
                      <= std::lround(std::ceil(position)));
            RC_ASSERT(std::ranges::count_if(values, [&](double value) { return value <= found; })
                      > std::lround(std::floor(position)));
        }));
    }

    void significanceIsTheAreaOfBothTails()
    {
        QVERIFY(rc::check([] {
            const int count = anyBetween(3, 40);
            Numbers x = anyNumbers(count);
            Numbers y = anyNumbers(count);
            const double r = spearman(x, y);
            RC_PRE(!std::isnan(r));
            x.push_back(NAN); // A pair that is not whole counts for nothing.
            y.push_back(9);
            const RankCorrelation tested = testSpearman(x, y);
            RC_ASSERT(tested.r == r);
            RC_ASSERT(std::abs(tested.p - integratedP(r, count)) < 1e-6);
        }));
    }

    void aDiscoveryIsAnyTestAtOrBelowOneThatPasses()
    {
        QVERIFY(rc::check([] {
            constexpr double Rate = 0.0501; // No p falls on a threshold.
            Numbers p = anyNumbers(anyBetween(1, 12));
            std::ranges::transform(p, p.begin(), [](double value) { return value / 20; });
            const auto passesAlone = [&](double one) {
                const auto rank = std::ranges::count_if(p, [&](double other) { return other <= one; });
                return one * static_cast<double>(p.size()) <= Rate * static_cast<double>(rank);
            };
            const std::vector<bool> passes = benjaminiHochberg(p, Rate);
            for (std::size_t test = 0; test < p.size(); ++test) {
                const auto liftsIt = [&](double other) { return other >= p[test] && passesAlone(other); };
                RC_ASSERT(passes.at(test) == std::ranges::any_of(p, liftsIt));
            }
        }));
    }

    void alphaIsKrippendorffs()
    {
        QVERIFY(rc::check([] {
            std::vector<MarkCounts> counts(anyBetween(1, 8));
            std::vector<Numbers> shared;
            const int highest = anyBetween(0, 4);
            for (MarkCounts &article : counts) {
                Numbers marks(anyBetween(0, 4));
                for (double &mark : marks) {
                    mark = anyBetween(0, highest);
                    ++article.at(static_cast<std::size_t>(mark));
                }
                if (marks.size() > 1)
                    shared.push_back(marks);
            }
            const RaterAgreement agreement = agreementOf(counts);
            RC_ASSERT(agreement.articles == std::ssize(shared));
            RC_ASSERT(isNear(agreement.alpha.value, plainAlpha(shared)));
        }));
    }

    void aBootstrapIntervalMovesWithItsValues()
    {
        QVERIFY(rc::check([] {
            Numbers values = anyNumbers(anyBetween(2, 15));
            const Interval interval = bootstrapMean(values);
            RC_ASSERT(std::ranges::min(values) - 1e-9 <= interval.low
                      && interval.low <= interval.value + 1e-9);
            RC_ASSERT(interval.value - 1e-9 <= interval.high
                      && interval.high <= std::ranges::max(values) + 1e-9);
            std::ranges::transform(values, values.begin(), [](double value) { return 5 - value; });
            RC_ASSERT(isNear(bootstrapMean(values).high, 5 - interval.low));
        }));
    }
};

QTEST_GUILESS_MAIN(DefinitionsTest)
#include "definitions_test.moc"
