#ifndef QSRR_FIT_LAD_ROWS_H
#define QSRR_FIT_LAD_ROWS_H

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/matrix.h"
#include "fit/design.h"
#include "fit/regression.h"
#include "kernels/panels.h"
#include "kernels/signs.h"

namespace qsrr {

// The length of a whitened row. Without an intercept a row can be all zeros, and must still divide.
inline double row_length(double squared) { return std::sqrt(std::max(1e-200, squared)); }

// The root of the weighted mean of the squared lengths.
double typical_length(const Regression& data, Index rank);

// A LAD problem as the simplex sees it: minimise sum(weights |y - z point|) - pull'point.
//
// The rows are whitened, which makes every tolerance free of the descriptors' units, and then
// divided by their length, which the weight takes up. So one tolerance serves all rows, and a
// residual is the distance that the point must move to reach the row.
struct LadRows {
  PanelMatrix z;
  PanelVector y;  // kAside for padding and for rows without weight
  PanelVector weights;
  PanelVector lengths;        // of the whitened rows
  std::vector<double> pull;   // sum of weight * side * z over rows left out on a known side
  double pull_squares = 0.0;  // sum of their squared weights
  double zero = 0.0;          // residuals smaller than this are rounding in the data
  Matrix to_coefficients;     // Design::inverse_factor(), for the rule among tied optima

  Index count() const { return z.rows(); }
  Index dimension() const { return z.cols(); }

  // Makes room for rows that are all set aside, with no pull. Set to_coefficients first.
  void resize(Index count);
  // Sets z, lengths and weights of the rows from `first`, which starts a panel, from raw rows.
  // `raw_weights` may be null.
  void load(const Design& design, Index first, MatrixView x, const double* raw_weights);
  // Takes the listed rows of `whole`, with no pull.
  void gather(const LadRows& whole, const Index* sources, Index count);

  // Sets y from a residual in the response's own units.
  void set_response(Index i, double residual) {
    y[i] = weights[i] > 0.0 ? residual / lengths[i] : kAside;
  }

 private:
  std::vector<double> scratch_;
};

}  // namespace qsrr

#endif
