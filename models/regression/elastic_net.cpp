#include "models/regression/elastic_net.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <stdexcept>

namespace copydesk::models {
namespace {

/// Sums of products over rows of (1, x, y). They hold all that a fit needs, and a fold's training set
/// is the whole less the fold, so cross-validation reads the data once.
class Moments
{
public:
    /// Values are summed relative to `origin`, one of the rows, so that large means cost no precision.
    explicit Moments(std::vector<double> origin)
        : m_origin(std::move(origin))
        , m_sums(m_origin.size(), m_origin.size())
        , m_row(m_origin.size(), 1)
    {
    }

    static Moments around(std::span<const double> x, double y)
    {
        std::vector<double> origin{0};
        origin.insert(origin.end(), x.begin(), x.end());
        origin.push_back(y);
        return Moments(origin);
    }

    void add(std::span<const double> x, double y)
    {
        std::ranges::transform(x, std::span(m_origin).subspan(1), m_row.begin() + 1, std::minus());
        m_row.back() = y - m_origin.back();
        for (std::size_t i = 0; i < m_row.size(); ++i)
            addScaled(m_sums[i], m_row, m_row[i]);
    }

    Moments plus(const Moments &other, double sign) const
    {
        Moments result = *this;
        for (std::size_t i = 0; i < m_row.size(); ++i)
            addScaled(result.m_sums[i], other.m_sums[i], sign);
        return result;
    }

    std::size_t predictors() const { return m_row.size() - 2; }
    double count() const { return m_sums[0][0]; }

    // Variable number predictors() is the response.
    double mean(std::size_t i) const { return m_origin[i + 1] + offset(i); }
    double covariance(std::size_t i, std::size_t j) const
    {
        return m_sums[i + 1][j + 1] / count() - offset(i) * offset(j);
    }

    double squaredError(const LinearFit &fit) const
    {
        std::vector<double> weights = fit.coefficients;
        weights.push_back(-1);
        double bias = fit.intercept;
        double variance = 0;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            bias += weights[i] * mean(i);
            for (std::size_t j = 0; j < weights.size(); ++j)
                variance += weights[i] * weights[j] * covariance(i, j);
        }
        return count() * (bias * bias + std::max(0.0, variance));
    }

    static void addScaled(std::span<double> target, std::span<const double> source, double factor)
    {
        for (std::size_t i = 0; i < target.size(); ++i)
            target[i] += factor * source[i];
    }

private:
    double offset(std::size_t i) const { return m_sums[0][i + 1] / count(); }

    std::vector<double> m_origin;
    Matrix m_sums;
    std::vector<double> m_row;
};

/// Solves Ax = b by Cholesky's method, leaving x in `b`. Returns false if A is as good as singular.
bool solveSymmetric(Matrix a, std::vector<double> &b)
{
    constexpr double SmallestPivot = 1e-11;
    const std::size_t size = b.size();
    for (std::size_t i = 0; i < size; ++i) {
        const std::span<double> row = a[i].first(i + 1);
        for (std::size_t j = 0; j <= i; ++j) {
            const double rest = row[j] - std::inner_product(row.data(), &row[j], a[j].data(), 0.0);
            if (j == i && rest < SmallestPivot)
                return false;
            row[j] = j == i ? std::sqrt(rest) : rest / a[j][j];
        }
        b[i] = (b[i] - std::inner_product(row.data(), &row[i], b.data(), 0.0)) / row[i];
    }
    for (std::size_t i = size; i-- > 0;) {
        b[i] /= a[i][i];
        Moments::addScaled(std::span(b).first(i), a[i], -b[i]);
    }
    return true;
}

/// Covariance-update coordinate descent (Friedman, Hastie and Tibshirani 2010). Each solution starts
/// from the one before.
class CoordinateDescent
{
public:
    CoordinateDescent(const ElasticNet &net, const Moments &moments)
        : m_net(net)
        , m_moments(moments)
        , m_size(moments.predictors())
        , m_inverseSpread(m_size)
        , m_correlations(m_size, m_size)
        , m_gradient(m_size)
        , m_beta(m_size)
    {
        constexpr double ConstantBelow = 1e-14;
        for (std::size_t i = 0; i < m_size; ++i) {
            const double variance = moments.covariance(i, i);
            m_inverseSpread[i] = variance > ConstantBelow ? 1 / std::sqrt(variance) : 0;
        }
        for (std::size_t i = 0; i < m_size; ++i) {
            m_gradient[i] = moments.covariance(i, m_size) * m_inverseSpread[i];
            for (std::size_t j = 0; j < m_size; ++j)
                m_correlations[i][j] = moments.covariance(i, j) * m_inverseSpread[i] * m_inverseSpread[j];
        }
    }

    /// Valid before the first solve.
    double largestLambda() const
    {
        constexpr double SmallestAlpha = 1e-3; // Ridge never zeroes a coefficient.
        double steepest = 0;
        for (const double slope : m_gradient)
            steepest = std::max(steepest, m_net.nonNegative ? slope : std::abs(slope));
        return steepest / std::max(m_net.alpha, SmallestAlpha);
    }

    LinearFit solve(double lambda)
    {
        constexpr int MostSweeps = 100'000;
        const double spread = std::sqrt(std::max(0.0, m_moments.covariance(m_size, m_size)));
        const Penalty penalty{lambda * m_net.alpha,
                              lambda * (1 - m_net.alpha)
                                  / (m_net.standardisesResponse && spread > 0 ? spread : 1)};
        // A leap costs about as much as this many sweeps.
        const int sweepsPerLeap = 1 + static_cast<int>(m_size / 16);
        for (int sweeps = 1; sweeps <= MostSweeps && sweep(penalty) > 1e-9 * spread; ++sweeps) {
            if (sweeps % sweepsPerLeap == 0)
                leap(penalty);
        }
        LinearFit fit{m_moments.mean(m_size), m_beta, lambda};
        for (std::size_t i = 0; i < m_size; ++i) {
            fit.coefficients[i] *= m_inverseSpread[i];
            fit.intercept -= fit.coefficients[i] * m_moments.mean(i);
        }
        return fit;
    }

private:
    struct Penalty {
        double lasso = 0;
        double ridge = 0;
    };

    void move(std::size_t i, double beta)
    {
        Moments::addScaled(m_gradient, m_correlations[i], m_beta[i] - beta);
        m_beta[i] = beta;
    }

    /// Sweeps crawl where predictors are nearly alike. While no coefficient changes sign the problem is
    /// linear, so this goes straight to its solution, or as far as the first coefficient that reaches zero.
    void leap(Penalty penalty)
    {
        std::vector<std::size_t> inUse;
        std::vector<double> steps;
        for (std::size_t i = 0; i < m_size; ++i) {
            if (m_beta[i] != 0) {
                inUse.push_back(i);
                steps.push_back(m_gradient[i] - penalty.ridge * m_beta[i]
                                - std::copysign(penalty.lasso, m_beta[i]));
            }
        }
        Matrix curvature(inUse.size(), inUse.size());
        for (std::size_t row = 0; row < inUse.size(); ++row) {
            for (std::size_t column = 0; column <= row; ++column)
                curvature[row][column] = m_correlations[inUse[row]][inUse[column]];
            curvature[row][row] += penalty.ridge;
        }
        if (!solveSymmetric(std::move(curvature), steps))
            return;

        const auto shareToZero = [&](std::size_t k) { return -m_beta[inUse[k]] / steps[k]; };
        double share = 1;
        for (std::size_t k = 0; k < inUse.size(); ++k)
            share = shareToZero(k) > 0 ? std::min(share, shareToZero(k)) : share;
        for (std::size_t k = 0; k < inUse.size(); ++k)
            move(inUse[k], shareToZero(k) == share ? 0 : m_beta[inUse[k]] + share * steps[k]);
    }

    /// Returns the largest change of a coefficient.
    double sweep(Penalty penalty)
    {
        double largestStep = 0;
        for (std::size_t i = 0; i < m_size; ++i) {
            const double unpenalised = m_gradient[i] + m_beta[i];
            const double shrunk =
                std::copysign(std::max(0.0, std::abs(unpenalised) - penalty.lasso), unpenalised);
            const double beta = shrunk < 0 && m_net.nonNegative ? 0 : shrunk / (1 + penalty.ridge);
            const double step = beta - m_beta[i];
            if (step == 0)
                continue;
            move(i, beta);
            largestStep = std::max(largestStep, std::abs(step));
        }
        return largestStep;
    }

    const ElasticNet &m_net;
    const Moments &m_moments;
    std::size_t m_size;
    std::vector<double> m_inverseSpread;
    Matrix m_correlations;
    std::vector<double> m_gradient;
    std::vector<double> m_beta;
};

Moments emptyMoments(const Matrix &x, std::span<const double> y)
{
    if (y.empty() || x.rows() != y.size())
        throw std::invalid_argument("A regression needs one response for each row, and at least one row.");
    return Moments::around(x[0], y[0]);
}

Moments momentsOf(const Matrix &x, std::span<const double> y)
{
    Moments moments = emptyMoments(x, y);
    for (std::size_t row = 0; row < y.size(); ++row)
        moments.add(x[row], y[row]);
    return moments;
}

std::vector<LinearFit> pathOf(const ElasticNet &net, const Moments &moments)
{
    constexpr double SmallestShare = 1e-4;
    CoordinateDescent descent(net, moments);
    const double largest = descent.largestLambda();
    const auto lastStep = static_cast<double>(std::max<std::size_t>(net.pathLength, 2) - 1);
    std::vector<LinearFit> fits;
    fits.reserve(net.pathLength);
    for (std::size_t step = 0; step < net.pathLength; ++step)
        fits.push_back(
            descent.solve(largest * std::pow(SmallestShare, static_cast<double>(step) / lastStep)));
    return fits;
}

} // namespace

double LinearFit::predict(std::span<const double> row) const
{
    return std::inner_product(coefficients.begin(), coefficients.end(), row.begin(), intercept);
}

LinearFit ElasticNet::fit(const Matrix &x, std::span<const double> y, double lambda) const
{
    return CoordinateDescent(*this, momentsOf(x, y)).solve(lambda);
}

std::vector<LinearFit> ElasticNet::path(const Matrix &x, std::span<const double> y) const
{
    return pathOf(*this, momentsOf(x, y));
}

ElasticNet::CrossValidation ElasticNet::crossValidate(const Matrix &x, std::span<const double> y,
                                                      std::span<const int> folds) const
{
    const Moments none = emptyMoments(x, y);
    std::map<int, Moments> byFold;
    for (std::size_t row = 0; row < std::min(y.size(), folds.size()); ++row)
        byFold.try_emplace(folds[row], none).first->second.add(x[row], y[row]);
    if (folds.size() != y.size() || byFold.size() < 2)
        throw std::invalid_argument("Cross-validation needs a fold for each row, and at least two folds.");

    Moments all = none;
    for (const auto &[label, fold] : byFold)
        all = all.plus(fold, 1);

    CrossValidation result{pathOf(*this, all), std::vector<double>(pathLength)};
    for (const auto &[label, fold] : byFold) {
        const Moments training = all.plus(fold, -1);
        CoordinateDescent descent(*this, training);
        for (std::size_t step = 0; step < pathLength; ++step)
            result.rmse[step] += fold.squaredError(descent.solve(result.path[step].lambda));
    }
    for (double &error : result.rmse)
        error = std::sqrt(error / all.count());
    result.best = static_cast<std::size_t>(std::ranges::min_element(result.rmse) - result.rmse.begin());
    return result;
}

} // namespace copydesk::models
