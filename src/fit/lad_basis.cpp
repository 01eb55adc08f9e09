#include "fit/lad_basis.h"

#include <cmath>

namespace qsrr {

void LadBasis::reset(Index dimension) {
  rows_.assign(dimension, kFree);
  edges_.resize(dimension, dimension);
  edges_.set_identity();
  coordinates_.resize(in_panels(dimension));
  scratch_.resize(dimension);
}

void LadBasis::exchange(Index slot, const PanelMatrix& z, Index row) {
  express(z, row);
  eliminate(slot, row);
}

// Gauss-Jordan elimination with partial pivoting.
bool LadBasis::rebuild(const PanelMatrix& z) {
  waiting_.swap(rows_);
  reset(z.cols());
  for (const Index row : waiting_) {
    express(z, row);
    Index best = kFree;
    double largest = 0.0;
    for (Index slot = 0; slot < z.cols(); ++slot) {
      const double size = rows_[slot] == kFree ? std::abs(coordinates_[slot]) : 0.0;
      best = size > largest ? slot : best;
      largest = size > largest ? size : largest;
    }
    if (best == kFree) return false;
    eliminate(best, row);
  }
  waiting_.clear();
  return true;
}

void LadBasis::express(const PanelMatrix& z, Index row) {
  z.copy_row(row, 1.0, scratch_.data());
  edges_.times(scratch_.data(), coordinates_);
}

void LadBasis::eliminate(Index slot, Index row) {
  const double pivot = coordinates_[slot];
  edges_.copy_row(slot, 1.0, scratch_.data());
  coordinates_[slot] = pivot - 1.0;
  edges_.subtract_outer(1.0 / pivot, coordinates_, scratch_.data());
  rows_[slot] = row;
}

}  // namespace qsrr
