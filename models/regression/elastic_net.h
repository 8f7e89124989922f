#pragma once

#include "models/rows.h"

#include <span>
#include <vector>

namespace copydesk::models {

/// A linear model, with coefficients in the predictors' own units.
struct LinearFit {
    double intercept = 0;
    std::vector<double> coefficients;
    double lambda = 0;

    double predict(std::span<const double> row) const;
};

/// Minimises  Σ(y − β₀ − βᵀx)² / 2N + λ((1 − α)‖β‖₂² / 2 + α‖β‖₁)  over standardised predictors.
struct ElasticNet {
    double alpha = 0.95;
    bool nonNegative = false;
    std::size_t pathLength = 100;
    /// As R's glmnet does, which divides the ridge part of the penalty by the response's spread.
    bool standardisesResponse = false;

    struct CrossValidation {
        std::vector<LinearFit> path; ///< Fitted on all rows, by falling λ.
        std::vector<double> rmse;    ///< Out of fold, for each step of the path.
        std::size_t best = 0;

        const LinearFit &bestFit() const { return path.at(best); }
    };

    LinearFit fit(const Matrix &x, std::span<const double> y, double lambda) const;

    /// From the λ at which every coefficient is zero down to a ten-thousandth of it.
    std::vector<LinearFit> path(const Matrix &x, std::span<const double> y) const;

    /// `folds` labels each row, with at least two labels. Scaling is fitted inside each fold.
    CrossValidation crossValidate(const Matrix &x, std::span<const double> y,
                                  std::span<const int> folds) const;
};

} // namespace copydesk::models
