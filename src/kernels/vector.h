#ifndef QSRR_KERNELS_VECTOR_H
#define QSRR_KERNELS_VECTOR_H

#include "core/matrix.h"

namespace qsrr {

double dot(const double* a, const double* b, Index n);

// y += factor * x
void add_scaled(double factor, const double* x, double* y, Index n);

}  // namespace qsrr

#endif
