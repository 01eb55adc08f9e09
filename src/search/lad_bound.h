#ifndef QSRR_SEARCH_LAD_BOUND_H
#define QSRR_SEARCH_LAD_BOUND_H

#include <vector>

#include "core/matrix.h"
#include "search/basis.h"
#include "search/pool.h"

namespace qsrr {

// Lower bounds on the loss of least absolute deviations, from the least-squares fit.
//
// Any d orthogonal to the columns proves that sum |r| >= d'y / max |d|. The first d is the clipped
// residuals, projected off the columns; Douglas-Rachford steps on the dual problem improve it.
class LadBound {
 public:
  LadBound(const Pool& pool, Index most_size);

  // Whether the loss of the subset in `basis` is proven to exceed `cutoff`.
  bool exceeds(const Basis& basis, double cutoff);

  double work() const { return work_; }

 private:
  const std::vector<double>& limits_;  // rows are scaled by these, and so is the dual's box
  std::vector<double> inverse_limits_;
  double total_limit_ = 0.0;
  std::vector<double> point_;
  std::vector<double> clipped_;
  std::vector<double> factors_;
  std::vector<double> shift_;
  double work_ = 0.0;
};

}  // namespace qsrr

#endif
