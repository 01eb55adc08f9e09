#ifndef QSRR_KERNELS_DISTANCE_H
#define QSRR_KERNELS_DISTANCE_H

#include "core/matrix.h"

namespace qsrr {

double squared_distance(const double* a, const double* b, Index n);

}  // namespace qsrr

#endif
