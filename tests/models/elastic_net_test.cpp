#include "models/regression/elastic_net.h"
#include "models/regression/ridge.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

using namespace copydesk::models;

namespace {

struct Sample {
    Matrix x;
    std::vector<double> y;
};

/// Gaussian rows with the correlations of the paper's Table 2, and its spread of quality.
Sample drawFromTable2(std::size_t rows)
{
    // clang-format off
    const std::vector<std::vector<double>> upper{
        {.61, .38, .34, .57, .37, .40, .53, .41, .15, .27, .12, .11,  .03, .66},
             {.33, .32, .38, .28, .41, .39, .30, .24, .25, .00, .08,  .01, .47},
                  {.18, .32, .23, .23, .19, .13, .13, .17, .00, .09,  .00, .37},
                       {.39, .40, .44, .35, .37, .16, .32, .05, .25, -.05, .41},
                            {.48, .38, .51, .39, .30, .26, .18, .20,  .03, .70},
                                 {.51, .35, .33, .30, .29, .27, .44,  .00, .52},
                                      {.43, .30, .46, .25, .01, .31, -.08, .47},
                                           {.50, .25, .35, .24, .15,  .04, .63},
                                                {.15, .55, .28, .23, -.02, .52},
                                                     {.22, .16, .22,  .11, .30},
                                                          {.28, .24,  .02, .41},
                                                               {.42,  .11, .23},
                                                                    {-.13, .27},
                                                                          {.05}};
    // clang-format on
    constexpr std::size_t Size = 15;
    Matrix cholesky(Size, Size);
    for (std::size_t i = 0; i < Size; ++i) {
        for (std::size_t j = 0; j <= i; ++j) {
            const double rest =
                (i == j ? 1 : upper[j][i - j - 1])
                - std::inner_product(cholesky[i].begin(), cholesky[i].end(), cholesky[j].begin(), 0.0);
            cholesky[i][j] = i == j ? std::sqrt(rest) : rest / cholesky[j][j];
        }
    }

    std::mt19937 random(1);
    std::normal_distribution<double> normal;
    Sample sample;
    std::array<double, Size> noise{};
    std::array<double, Size> values{};
    for (std::size_t row = 0; row < rows; ++row) {
        std::ranges::generate(noise, [&] { return normal(random); });
        for (std::size_t i = 0; i < Size; ++i)
            values[i] = std::inner_product(noise.begin(), noise.end(), cholesky[i].data(), 0.0);
        sample.x.append(std::span(values).first(Size - 1));
        sample.y.push_back(2.9103 + 0.7048 * values.back());
    }
    return sample;
}

double squaredError(const LinearFit &fit, const Sample &sample)
{
    double total = 0;
    for (std::size_t row = 0; row < sample.y.size(); ++row)
        total += std::pow(fit.predict(sample.x[row]) - sample.y[row], 2);
    return total;
}

} // namespace

TEST(ElasticNetTest, PassesTheTable2Check)
{
    const Sample sample = drawFromTable2(200'000);
    const LinearFit fit = ElasticNet{.alpha = 0.95}.fit(sample.x, sample.y, 0.01);
    EXPECT_NEAR(fit.coefficients[4], 0.215, 0.004); // Completeness.
    EXPECT_NEAR(fit.coefficients[0], 0.155, 0.004); // Fluency.
    EXPECT_NEAR(fit.coefficients[7], 0.137, 0.004); // Richness.
    EXPECT_EQ(fit.coefficients[3], 0);              // Novelty.
    EXPECT_EQ(fit.coefficients[11], 0);             // Subjectivity.
    EXPECT_NEAR(std::sqrt(squaredError(fit, sample) / 200'000), 0.391, 0.002);
}

TEST(ElasticNetTest, PathStartsWhereTheFirstCoefficientAppears)
{
    const Sample sample = drawFromTable2(500);
    const auto path = ElasticNet().path(sample.x, sample.y);
    const auto inUse = [](const LinearFit &fit) {
        return std::ranges::count_if(fit.coefficients, [](double beta) { return std::abs(beta) > 1e-12; });
    };
    EXPECT_EQ(inUse(path[0]), 0);
    EXPECT_GT(inUse(path[1]), 0);
    EXPECT_EQ(inUse(path.back()), 14);
}

TEST(ElasticNetTest, CrossValidationEqualsRefittingEachFold)
{
    const Sample sample = drawFromTable2(300);
    std::vector<int> folds(sample.y.size());
    std::ranges::generate(folds, [row = 0]() mutable { return row++ % 3; });
    const auto validation = ElasticNet().crossValidate(sample.x, sample.y, folds);

    double total = 0;
    for (int fold = 0; fold < 3; ++fold) {
        std::array<Sample, 2> parts;
        for (std::size_t row = 0; row < folds.size(); ++row) {
            Sample &part = parts.at(folds[row] == fold ? 1 : 0);
            part.x.append(sample.x[row]);
            part.y.push_back(sample.y[row]);
        }
        total +=
            squaredError(ElasticNet().fit(parts[0].x, parts[0].y, validation.bestFit().lambda), parts[1]);
    }
    EXPECT_NEAR(validation.rmse[validation.best], std::sqrt(total / 300), 1e-7);
    EXPECT_LT(validation.rmse[validation.best], validation.rmse.front());
}

TEST(ElasticNetTest, NonNegativeFitDropsHarmfulAndConstantPredictors)
{
    const Sample sample{{{1, 4, 7, 2, 1, 7, 3, 3, 7, 4, 2, 7}, 3}, {-2, 3, 3, 6}};
    EXPECT_NEAR(ElasticNet().fit(sample.x, sample.y, 0).coefficients[1], -1, 1e-6);
    const LinearFit fit = ElasticNet{.nonNegative = true}.fit(sample.x, sample.y, 0);
    EXPECT_NEAR(fit.coefficients[0], 2.4, 1e-6);
    EXPECT_EQ(fit.coefficients[1], 0);
    EXPECT_EQ(fit.coefficients[2], 0);
}

TEST(RidgeTest, ComesCloseToLeastSquaresOnTallData)
{
    const Sample sample = drawFromTable2(600);
    const LinearFit fit = fitRidge({{sample.x.values().begin(), sample.x.values().end()}, 14},
                                   {{sample.y.begin(), sample.y.end()}, 1})
                              .front();
    EXPECT_NEAR(squaredError(fit, sample) / squaredError(ElasticNet().fit(sample.x, sample.y, 0), sample), 1,
                0.02);
}
