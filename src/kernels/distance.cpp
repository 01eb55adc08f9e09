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

}  // namespace qsrr
