#ifndef QSRR_FIT_LAD_PLANE_H
#define QSRR_FIT_LAD_PLANE_H

#include <vector>

#include "core/matrix.h"
#include "fit/design.h"
#include "fit/lad_basis.h"
#include "fit/lad_rows.h"
#include "fit/regression.h"

namespace qsrr {

// A plane in the data's own units. The simplex works on the residuals of one, so that it only has
// to find a correction, and its rounding errors are small beside those of the data.
class LadPlane {
 public:
  // The least-squares plane. Both arguments must outlive this and its copies.
  void start(const Regression& data, const Design& design);

  // Laid out as in Fit.
  const std::vector<double>& coefficients() const { return coefficients_; }
  // The size below which a residual is only the rounding of the data.
  double zero() const { return zero_; }

  // Adds the plane Z * point.
  void shift(const Matrix& to_coefficients, const std::vector<double>& point);
  // Makes the plane pass through the basis rows to the last bit. Row i of `rows` is row sources[i]
  // of the data, or row i if that is null.
  void polish(const LadRows& rows, const LadBasis& basis, const Index* sources);

  // Of at most RowBlocks::kRows rows from `first`: the data's, or a copy of some of them.
  void residuals(MatrixView x, const double* y, Index first, Index count, double* out) const;

 private:
  struct Probe {
    double size = 0.0;  // the sum of the sizes of the plane's terms at a row
    double gap = 0.0;   // the size of its residual
    bool at_zero = false;
  };

  Probe probe(Index row) const;
  Index ones() const { return data_->intercept ? 1 : 0; }
  double exact_residual(Index row) const;
  void drop_rounding(const std::vector<Index>& basis_rows);
  void measure(const std::vector<Index>& basis_rows);

  const Regression* data_ = nullptr;
  const Design* design_ = nullptr;
  std::vector<double> coefficients_;
  std::vector<double> remainders_;  // what the coefficients are too short to hold
  double zero_ = 0.0;
  bool cancels_ = false;  // whether residuals need twice the working precision
};

}  // namespace qsrr

#endif
