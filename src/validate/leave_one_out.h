#ifndef QSRR_VALIDATE_LEAVE_ONE_OUT_H
#define QSRR_VALIDATE_LEAVE_ONE_OUT_H

#include <vector>

#include "core/parallel.h"
#include "fit/regression.h"

namespace qsrr {

// For each row, y minus its prediction by the fit without it, unweighted; kMissing if the row has
// leverage 1. Weights must be positive.
std::vector<double> loo_residuals(const Regression& regression, Estimator estimator,
                                  const Execution& execution);

}  // namespace qsrr

#endif
