#include "kernels/columns.h"

#include <cmath>

#include "kernels/dispatch.h"

namespace qsrr {
namespace {

template <typename Term>
ColumnSums sum_terms(const Term& term, Index n) {
  return dispatch([=]() QSRR_KERNEL {
    constexpr Index kLanes = 8;
    double total[kLanes] = {};
    double absolute[kLanes] = {};
    Index i = 0;
    for (; i + kLanes <= n; i += kLanes) {
#pragma GCC unroll 8
      for (Index lane = 0; lane < kLanes; ++lane) {
        total[lane] += term(i + lane);
        absolute[lane] += std::fabs(term(i + lane));
      }
    }
    ColumnSums sums;
    for (; i < n; ++i) {
      sums.total += term(i);
      sums.absolute += std::fabs(term(i));
    }
    for (Index lane = 0; lane < kLanes; ++lane) {
      sums.total += total[lane];
      sums.absolute += absolute[lane];
    }
    return sums;
  });
}

}  // namespace

ColumnSums column_sums(const double* x, const double* weights, Index n) {
  if (weights == nullptr) return sum_terms([=](Index i) QSRR_KERNEL { return x[i]; }, n);
  return sum_terms([=](Index i) QSRR_KERNEL { return weights[i] * x[i]; }, n);
}

void standardize(const double* x, double centre, double factor, double* out, Index n) {
  dispatch([=]() QSRR_KERNEL {
#pragma omp simd
    for (Index i = 0; i < n; ++i) out[i] = (x[i] - centre) * factor;
  });
}

void multiply(const double* x, double* y, Index n) {
  dispatch([=]() QSRR_KERNEL {
#pragma omp simd
    for (Index i = 0; i < n; ++i) y[i] *= x[i];
  });
}

void add_squares(const double* x, double* y, Index n) {
  dispatch([=]() QSRR_KERNEL {
#pragma omp simd
    for (Index i = 0; i < n; ++i) y[i] += x[i] * x[i];
  });
}

}  // namespace qsrr
