#include "validate/leave_one_out.h"

#include "fit/design.h"
#include "fit/influence.h"
#include "fit/lad_deletions.h"
#include "fit/ols.h"

namespace qsrr {

std::vector<double> loo_residuals(const Regression& regression, Estimator estimator,
                                  const Execution& execution) {
  if (estimator == Estimator::lad) {
    return lad_deletions(regression, DeletionDetail::residuals, execution).residuals;
  }
  const Design design(regression, execution);
  std::vector<double> residuals = fit_ols(regression, design, execution).residuals;
  const std::vector<double> leverages = design.leverage(regression.x, execution);
  for (Index i = 0; i < regression.x.rows; ++i) {
    const double hat = leverages[i] * (regression.weights != nullptr ? regression.weights[i] : 1.0);
    residuals[i] = hat >= kFullLeverage ? kMissing : residuals[i] / (1.0 - hat);
  }
  return residuals;
}

}  // namespace qsrr
