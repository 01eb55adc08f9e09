#ifndef QSRR_FIT_REGRESSION_H
#define QSRR_FIT_REGRESSION_H

#include <vector>

#include "core/matrix.h"

namespace qsrr {

// Least squares minimises sum(w e^2); least absolute deviations minimises sum(w |e|).
enum class Estimator { ols, lad };

// A linear regression on finite data that the caller owns.
struct Regression {
  MatrixView x;  // without a column of ones
  const double* y = nullptr;
  const double* weights = nullptr;  // none negative; null for equal weights
  bool intercept = true;

  Index coefficient_count() const { return x.cols + (intercept ? 1 : 0); }
};

// What every estimator returns.
struct Fit {
  std::vector<double> coefficients;  // intercept first; kMissing for a dependent column
  std::vector<double> residuals;     // y - fit, unweighted, for every row
  double loss = 0.0;
  Index rank = 0;
};

}  // namespace qsrr

#endif
