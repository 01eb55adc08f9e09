#ifndef QSRR_FIT_LAD_BASIS_H
#define QSRR_FIT_LAD_BASIS_H

#include <vector>

#include "core/matrix.h"
#include "kernels/panels.h"

namespace qsrr {

// The rows that a LAD plane passes through, one in each slot, and the inverse of their matrix. It
// is kept as edges: moving along a slot's edge raises the plane by 1 at that slot's row and leaves
// it in place at the others.
class LadBasis {
 public:
  // A slot that holds no row. Moving along its edge costs nothing by itself.
  static constexpr Index kFree = -1;

  // Frees every slot; the edges are then the axes.
  void reset(Index dimension);

  const std::vector<Index>& rows() const { return rows_; }
  const PanelMatrix& edges() const { return edges_; }
  // Changes the number by which a slot knows its row, and nothing else.
  void relabel(Index slot, Index row) { rows_[slot] = row; }

  // Puts row `row` of z in the slot.
  void exchange(Index slot, const PanelMatrix& z, Index row);
  // Inverts afresh, shedding the rounding of past exchanges. No slot may be free. Rows may change
  // slots. Returns false if they are dependent.
  bool rebuild(const PanelMatrix& z);

 private:
  void express(const PanelMatrix& z, Index row);
  void eliminate(Index slot, Index row);

  std::vector<Index> rows_;
  PanelMatrix edges_;
  PanelVector coordinates_;  // of the entering row, by slot
  std::vector<double> scratch_;
  std::vector<Index> waiting_;
};

}  // namespace qsrr

#endif
