#ifndef QSRR_KERNELS_COMPENSATED_H
#define QSRR_KERNELS_COMPENSATED_H

// Arithmetic in twice the working precision (Ogita, Rump and Oishi 2005).

#include <cmath>

#include "core/matrix.h"
#include "kernels/dispatch.h"

namespace qsrr {

// The unevaluated sum high + low.
struct Compensated {
  double high = 0.0;
  double low = 0.0;

  double value() const { return high + low; }
};

// (high, low) += a * b, with the rounding errors of the product and of the sum kept in `low`.
QSRR_KERNEL inline void add_product(double a, double b, double& high, double& low) {
  const double product = a * b;
  const double sum = high + product;
  const double added = sum - high;
  low += ((high - (sum - added)) + (product - added)) + std::fma(a, b, -product);
  high = sum;
}

// total += factor * term
inline void add_product(double factor, const Compensated& term, Compensated& total) {
  add_product(factor, term.high, total.high, total.low);
  total.low += factor * term.low;
}

// (high, low) += factor * x, element by element
void add_scaled_compensated(double factor, const double* x, double* high, double* low, Index n);

// The sum of x * (high + low).
Compensated dot_compensated(const double* x, const double* high, const double* low, Index n);

}  // namespace qsrr

#endif
