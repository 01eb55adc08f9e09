#ifndef QSRR_KERNELS_DISTANCE_H
#define QSRR_KERNELS_DISTANCE_H

#include "core/matrix.h"

namespace qsrr {

double squared_distance(const double* a, const double* b, Index n);

// From `point` to the nearest point of the box with the corners `lowest` and `highest`.
double squared_distance_to_box(const double* point, const double* lowest, const double* highest,
                               Index n);

}  // namespace qsrr

#endif
