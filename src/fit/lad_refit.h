#ifndef QSRR_FIT_LAD_REFIT_H
#define QSRR_FIT_LAD_REFIT_H

#include <vector>

#include "core/matrix.h"
#include "fit/lad_problem.h"
#include "fit/lad_rows.h"
#include "fit/lad_simplex.h"
#include "fit/nested_order.h"

namespace qsrr {

// Refits of a solved LAD problem without one row, each the optimum that a cold fit would give.
//
// The plane moves by a few pivots, among the rows nearest to it. So a refit starts from the basis
// on a small band of them, and on a larger one only if it moves far enough to reach a row outside.
class LadRefits {
 public:
  // One thread's working space, and its last result.
  struct Refit {
    LadSimplex simplex;
    std::vector<double> move;  // of the simplex's point
    double distance = 0.0;     // the length of the move
    double shift = 0.0;        // how much higher the full fit is at the deleted row
  };

  // `problem` must stay as it is while refits are asked for. Its weights must be positive.
  void prepare(const LadProblem& problem);

  // Returns false if the row has leverage 1, so that the others cannot fix the plane. Safe on any
  // thread.
  bool refit(Index row, Refit& result) const;

 private:
  struct Band {
    LadRows rows;
    LadSimplex simplex;
  };

  bool refit_on(const LadSimplex& start, bool inside, Index position, Index row,
                Refit& result) const;

  const LadProblem* problem_ = nullptr;
  NestedOrder order_;
  std::vector<double> distances_;
  std::vector<Band> bands_;
};

}  // namespace qsrr

#endif
