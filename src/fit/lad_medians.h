#ifndef QSRR_FIT_LAD_MEDIANS_H
#define QSRR_FIT_LAD_MEDIANS_H

#include <vector>

#include "core/matrix.h"
#include "fit/lad_problem.h"
#include "fit/lad_refit.h"
#include "fit/nested_order.h"
#include "fit/weighted_quantile.h"
#include "kernels/panels.h"

namespace qsrr {

// The median of the non-zero w |e| after a refit, from the few rows that were near the median
// before it: a small move cannot carry the others across. Weights must be positive.
class LadMedians {
 public:
  struct Scratch {
    PanelVector changes;
    std::vector<WeightedValue> sizes;
  };

  // `problem` must outlive this.
  explicit LadMedians(const LadProblem& problem);

  // 0 if every residual is. Safe on any thread.
  double after(const LadRefits::Refit& refit, Index deleted, Scratch& scratch) const;

 private:
  // The two values whose mean is the median, or their ranks from 0.
  template <typename T>
  struct Middle {
    T low;
    T high;
  };

  void find_middle();
  void gather_nearest();
  double without_move(Index deleted) const;
  static Middle<double> select(const LadRows& rows, const PanelVector& residuals, Index count,
                               Index deleted, Middle<Index> ranks, const std::vector<double>& move,
                               Scratch& scratch);

  const LadProblem& problem_;
  PanelVector residuals_;  // in the simplex's units, with 0 for the rows on the plane
  std::vector<double> sizes_;
  Index nonzero_ = 0;
  std::vector<double> middle_;  // a few sorted non-zero sizes, from rank first_rank_
  Index first_rank_ = 0;
  double median_ = 0.0;
  double typical_weight_ = 0.0;

  NestedOrder order_;         // by how far the plane must move to bring a row to the median
  std::vector<Index> below_;  // for each level, the rows outside it and under the median
  LadRows nearest_;           // in that order, with their residuals as y
};

}  // namespace qsrr

#endif
