#ifndef QSRR_FIT_LAD_SUBSET_H
#define QSRR_FIT_LAD_SUBSET_H

#include <optional>
#include <vector>

#include "core/matrix.h"
#include "fit/design.h"
#include "fit/lad_problem.h"
#include "fit/lad_refit.h"
#include "fit/regression.h"

namespace qsrr {

// LAD losses of one subset of a pool's columns after another. Give each thread its own: it reuses
// its memory, and a result never depends on the subsets that came before.
class LadSubsetSolver {
 public:
  // The pool's data must outlive the solver, and its weights must be positive.
  explicit LadSubsetSolver(const Regression& pool) : pool_(pool) {}

  // The least sum of w |e|, or infinity if the columns are dependent.
  double fit_loss(const Index* columns, Index count);

  // These describe the last subset, whose loss must have been finite.
  // Unweighted, and exactly 0 on the plane.
  const double* residuals();
  // The sum of w |e| over the leave-one-out residuals, or infinity if a row has leverage 1. Once it
  // is sure to exceed `bound`, returns a lower bound on it that does.
  double loo_loss(double bound);

  // Since construction: a measure of work that does not depend on the machine's load.
  Index pivots() const { return problem_.simplex().pivots() + refit_.simplex.pivots(); }

 private:
  Regression pool_;
  Regression subset_;
  std::vector<double> columns_;
  std::vector<double> residuals_;
  std::optional<Design> design_;
  LadProblem problem_;
  LadRefits refits_;
  LadRefits::Refit refit_;
  double loss_ = 0.0;
};

}  // namespace qsrr

#endif
