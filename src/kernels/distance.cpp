#include "kernels/distance.h"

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
  return dispatch([=]() QSRR_KERNEL {
    double sum = 0.0;
#pragma omp simd reduction(+ : sum)
    for (Index i = 0; i < n; ++i) {
      const double raised = point[i] < lowest[i] ? lowest[i] : point[i];
      const double outside = point[i] - (raised > highest[i] ? highest[i] : raised);
      sum += outside * outside;
    }
    return sum;
  });
}

}  // namespace qsrr
