#include "search/limits.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "kernels/vector.h"
#include "linalg/eigenvalues.h"
#include "linalg/triangular.h"

namespace qsrr {
namespace {

// With the response last, if it is not null.
Matrix correlation_matrix(const Pool& pool, const Response* response, const Subset& subset) {
  const auto size = static_cast<Index>(subset.size());
  const Index order = size + (response != nullptr ? 1 : 0);
  Matrix r(order, order, 1.0);
  for (Index j = 1; j < order; ++j) {
    for (Index i = 0; i < j; ++i) {
      r(i, j) = r(j, i) = response != nullptr && j == size ? response->correlations[subset[i]]
                                                           : pool.correlation(subset[i], subset[j]);
    }
  }
  return r;
}

double largest_vif(Matrix correlations) {
  if (!cholesky(correlations)) return kNoLoss;
  const Index size = correlations.cols();
  std::vector<double> row(size);
  double largest = 1.0;
  for (Index j = 0; j < size; ++j) {
    std::fill(row.begin(), row.end(), 0.0);
    row[j] = 1.0;
    solve_upper_transposed(correlations, row.data());
    largest = std::max(largest, dot(row.data(), row.data(), size));
  }
  return largest;
}

double k_index(const Matrix& correlations) {
  const auto order = static_cast<double>(correlations.cols());
  if (order < 2.0) return 0.0;
  double sum = 0.0;
  for (const double value : symmetric_eigenvalues(correlations.view())) sum += std::fabs(value - 1);
  return sum / (2.0 * (order - 1.0));
}

}  // namespace

bool within_limits(const Pool& pool, const Response& response, const Subset& subset,
                   const Rules& rules) {
  if (!rules.limits_vif() && !rules.limits_k()) return true;
  const Matrix r = correlation_matrix(pool, nullptr, subset);
  if (rules.limits_vif() && largest_vif(r) > rules.most_vif) return false;
  return !rules.limits_k() ||
         k_index(correlation_matrix(pool, &response, subset)) - k_index(r) > rules.least_k_gain;
}

}  // namespace qsrr
