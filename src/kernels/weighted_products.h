#ifndef QSRR_KERNELS_WEIGHTED_PRODUCTS_H
#define QSRR_KERNELS_WEIGHTED_PRODUCTS_H

// Sums over a resample, on padded columns: the number of rows is a multiple of kPadding.

#include "core/matrix.h"

namespace qsrr {

// For zy = [Z y] with k + 1 columns, adds Z'W[Z y] to the k x (k + 1) matrix `out`. Only the
// entries on and above its diagonal mean anything.
void add_normal_equations(MatrixView zy, const double* weights, double* out);

struct HeldOutSums {
  double press = 0.0;
  double tss = 0.0;
};

// Over the rows with a count of 0 and a residual that is not NaN, the sums of w * residual^2 and of
// w * (y - mean)^2. The mean is weighted by count * w, or is 0 unless `centred`.
HeldOutSums held_out_sums(const double* counts, const double* weights, const double* y,
                          const double* residuals, Index rows, bool centred);

}  // namespace qsrr

#endif
