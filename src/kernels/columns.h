#ifndef QSRR_KERNELS_COLUMNS_H
#define QSRR_KERNELS_COLUMNS_H

#include "core/matrix.h"

namespace qsrr {

struct ColumnSums {
  double total = 0.0;
  double absolute = 0.0;
};

// The sums of w x and of w |x|; `weights` may be null.
ColumnSums column_sums(const double* x, const double* weights, Index n);

// out = (x - centre) * factor
void standardize(const double* x, double centre, double factor, double* out, Index n);

// A sum of multiples of `count` columns, each starting `stride` after the one before.
struct Combination {
  const double* columns;
  Index stride;
  const double* multiples;
  Index count;
};

// out = ((x - centre) * scale - combination) * factor
void standardize_less(const double* x, double centre, double scale, const Combination& combination,
                      double factor, double* out, Index n);

// y *= x, and y += x * x, element by element
void multiply(const double* x, double* y, Index n);
void add_squares(const double* x, double* y, Index n);

}  // namespace qsrr

#endif
