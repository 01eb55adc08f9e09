#ifndef QSRR_FIT_LAD_SCALE_H
#define QSRR_FIT_LAD_SCALE_H

#include <vector>

#include "core/matrix.h"
#include "fit/lad_problem.h"
#include "fit/lad_refit.h"
#include "fit/nested_order.h"
#include "fit/weighted_quantile.h"
#include "kernels/panels.h"

namespace qsrr {

// The median of the non-zero w |e| after a refit, from the few rows that were near the median
// before it: a small move cannot carry the others across.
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
  double without_move(Index deleted) const;
  double among(Index count, Index below, Index zeros, const LadRefits::Refit& refit, Index deleted,
               Scratch& scratch) const;
  double size(Index row) const;

  const LadProblem& problem_;
  Index weighted_rows_ = 0;
  Index zeros_ = 0;
  std::vector<double> middle_;  // the sorted non-zero sizes from rank first_rank_, a few of them
  Index first_rank_ = 0;
  double median_ = 0.0;
  double typical_weight_ = 0.0;

  NestedOrder order_;         // by how far the plane must move to bring a row to the median
  std::vector<Index> below_;  // for each level, the rows outside it and under the median
  std::vector<Index> positions_;
  LadRows rows_;  // in that order, with the residuals as y
};

}  // namespace qsrr

#endif
