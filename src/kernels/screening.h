#ifndef QSRR_KERNELS_SCREENING_H
#define QSRR_KERNELS_SCREENING_H

// The loops that dismiss subsets of descriptors without fitting them. Given the columns already
// in a model, a candidate has a remaining `variance` and a remaining `covariance` with the
// response, and lowers the residual sum of squares by covariance^2 / variance. Arrays over the
// candidates are followed by kPadding more: variances of one, and zeros elsewhere.

#include "core/matrix.h"

namespace qsrr {

// The candidates as a model leaves them.
struct Level {
  MatrixView loadings;  // their products with the model's orthonormalised columns
  const double* variance;
  const double* covariance;
  Index count;
};

struct NextLevel {
  double* loadings;  // on the new column alone
  double* variance;
  double* covariance;
};

// Writes, for the candidates from `column` on, the level after it joins the model. `scale` is one
// over the root of its variance.
void extend_level(const Level& level, const double* correlations, Index column, double scale,
                  const NextLevel& next);

struct SwapScan {
  const double* variance;
  const double* covariance;
  // Taking a column out of the model gives back slope^2 * spread to a candidate's variance and
  // slope * link to its covariance, where `slopes` are the candidates' coefficients on it.
  const double* slopes;
  double spread;
  double link;
  double least_variance;
};

// The first candidate in [first, last) that then gains more than `needed`, or `last`.
Index find_gain(const SwapScan& scan, double needed, Index first, Index last);

// Copies to single precision.
void narrow(const double* x, float* out, Index n);

// y += factor * x * x, element by element
void add_scaled_squares(double factor, const double* x, double* y, Index n);

// The sum of (residual / (1 - leverage))^2 over padded arrays; infinite if any leverage exceeds
// `most_leverage`.
double prediction_error(const double* residuals, const double* leverage, double most_leverage,
                        Index n);

}  // namespace qsrr

#endif
