#ifndef QSRR_VALIDATE_HOLDOUT_H
#define QSRR_VALIDATE_HOLDOUT_H

#include <vector>

#include "core/matrix.h"
#include "core/parallel.h"
#include "fit/regression.h"

namespace qsrr {

// An equation with an intercept, to be fitted to one column of the responses.
struct Candidate {
  std::vector<Index> columns;
  Index response = 0;
  Estimator estimator = Estimator::ols;
};

struct Holdout {
  MatrixView pool;
  MatrixView responses;
  const double* weights = nullptr;
  std::vector<Index> training;
  std::vector<Index> held_out;
};

// Observed minus predicted for the held-out rows, a column for each candidate fitted to the
// training rows. A candidate without columns stands for a search that found nothing: kMissing.
Matrix holdout_errors(const Holdout& holdout, const std::vector<Candidate>& candidates,
                      const Execution& execution);

}  // namespace qsrr

#endif
