#include "models/regression/ridge.h"

#include "models/device.h"
#include "models/tensors/conversions.h"

#include <ATen/ops/cholesky_inverse.h>
#include <ATen/ops/eye.h>
#include <ATen/ops/linalg_cholesky.h>

namespace copydesk::models {

std::vector<LinearFit> fitRidge(const Rows<float> &predictors, const Rows<float> &responses)
{
    computeOnThisThread();
    const at::Tensor x = tensorOf(predictors);
    const at::Tensor y = tensorOf(responses);
    const at::Tensor meanX = x.mean(0);
    const at::Tensor meanY = y.mean(0);
    x.sub_(meanX);
    y.sub_(meanY);
    const at::Tensor gram = x.mm(x.t());
    const double typicalSquare = std::max(gram.diagonal().mean().item<double>(), 1e-9);
    // Centring hides each row in the sum of the others. This constant, an all but free intercept, undoes
    // that.
    gram.add_(typicalSquare);

    std::vector<LinearFit> fits(responses.columns());
    std::vector<float> bestErrors(fits.size(), INFINITY);
    for (const double strength : {0.3, 1.0, 3.0, 10.0, 100.0}) {
        const double lambda = strength * typicalSquare;
        const at::Tensor inverse =
            at::cholesky_inverse(at::linalg_cholesky(gram.add(at::eye(gram.size(0)), lambda)));
        const at::Tensor duals = inverse.mm(y);
        const std::vector<float> errors =
            valuesOf(duals.div(inverse.diagonal().unsqueeze(1)).square().mean(0));
        const at::Tensor weights = duals.t().mm(x);
        const std::vector<float> intercepts =
            valuesOf(meanY.add(duals.sum(0), typicalSquare).sub(weights.mv(meanX)));
        const Rows<float> coefficients = rowsOf(weights);
        for (std::size_t column = 0; column < fits.size(); ++column) {
            if (errors[column] < bestErrors[column]) {
                bestErrors[column] = errors[column];
                fits[column] = {
                    intercepts[column], {coefficients[column].begin(), coefficients[column].end()}, lambda};
            }
        }
    }
    return fits;
}

} // namespace copydesk::models
