#ifndef QSRR_FIT_INFLUENCE_H
#define QSRR_FIT_INFLUENCE_H

#include "core/matrix.h"

namespace qsrr {

// Under weights, everything here refers to the rows after they are scaled to equal spread.

// A row whose leverage is this close to 1 alone fixes a coefficient, and cannot be left out.
inline constexpr double kFullLeverage = 1.0 - 1e-10;

// A normal variable's standard deviation over the median of its size.
inline constexpr double kMadToSigma = 1.4826;

// The scale of LAD residuals: kMadToSigma times the median size of those that are not 0, or 0.
double nonzero_scale(const double* residuals, Index n);

// What a refit without one row shows. With b(i) its coefficients, d = b - b(i).
struct RowDeletion {
  double residual;  // y - x'b(i)
  double shift;     // x'd
  double distance;  // d'X'Xd
  double scale;     // the refit's residual scale
};

// kMissing where a measure is undefined.
struct Influence {
  double standardized = kMissing;
  double studentized = kMissing;
  double dffits = kMissing;
  double cooks = kMissing;
};

// Least squares needs no refit. `scale` is s, on `freedom` residual degrees of freedom.
RowDeletion ols_deletion(double residual, double leverage, double scale, Index freedom);

// The same formulas serve both estimators. All are undefined at full leverage or zero scale.
Influence measure_influence(double residual, double leverage, double scale, Index rank,
                            const RowDeletion& deletion);

}  // namespace qsrr

#endif
