#include "kernels/distance.h"

#include <algorithm>

#include "kernels/dispatch.h"

namespace qsrr {

double squared_distance(const double* a, const double* b, Index n) {
  return dispatch([=]() QSRR_KERNEL {
    double sum = 0.0;
#pragma omp simd reduction(+ : sum)
    for (Index i = 0; i < n; ++i) sum += (a[i] - b[i]) * (a[i] - b[i]);
    return sum;
  });
}

double squared_distance_to_box(const double* point, const double* lowest, const double* highest,
                               Index n) {
  double sum = 0.0;
  for (Index i = 0; i < n; ++i) {
    const double outside = point[i] - std::min(std::max(point[i], lowest[i]), highest[i]);
    sum += outside * outside;
  }
  return sum;
}

}  // namespace qsrr
