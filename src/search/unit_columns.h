#ifndef QSRR_SEARCH_UNIT_COLUMNS_H
#define QSRR_SEARCH_UNIT_COLUMNS_H

#include <vector>

#include "core/matrix.h"

namespace qsrr {

// What is left to know about a column once it has unit length.
struct ColumnScale {
  double length = 0.0;  // after centring; 0 for a column that is constant or not finite
  double noise = 0.0;   // a remainder of the unit column below this is rounding error
};

// Centres columns, weights their rows and scales them to unit length, so that their products are
// correlations and weighted least squares on them is ordinary least squares.
class UnitColumns {
 public:
  // `weights` are positive, or null.
  UnitColumns(Index rows, const double* weights);

  // Writes rows() values to `out`, which mean nothing if the length is 0.
  ColumnScale convert(const double* x, double* out) const;

  Index rows() const { return rows_; }
  // The square roots of the weights, padded with zeros.
  const std::vector<double>& roots() const { return roots_; }
  double total_weight() const { return total_weight_; }

 private:
  Index rows_;
  const double* weights_;
  std::vector<double> roots_;
  double total_weight_;
};

}  // namespace qsrr

#endif
