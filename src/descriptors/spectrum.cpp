#include "descriptors/spectrum.h"

#include <algorithm>
#include <cmath>

#include "kernels/vector.h"
#include "linalg/triangular.h"

namespace qsrr {

Matrix spectral_matrix(Index size, double fill) {
  constexpr Index kLargestSize = 500;
  if (size > kLargestSize) {
    throw Undefined("The molecule is too large for eigenvalue descriptors.");
  }
  return {size, size, fill};
}

Spectra::Spectra(const std::function<Matrix(int k)>& build) {
  Index size = 0;
  for (int k = 0; k < kBatchSize; ++k) {
    try {
      matrices_[k] = build(k);
      size = matrices_[k].rows();
    } catch (const Undefined&) {
      failures_[k] = std::current_exception();
    }
  }
  for (int k = 0; k < kBatchSize; ++k) {
    if (failures_[k]) matrices_[k] = Matrix(size, size);
  }
  eigenvalues_ = batch_eigenvalues(matrices_);
}

const Matrix& Spectra::matrix(int k) const {
  if (failures_[k]) std::rethrow_exception(failures_[k]);
  return matrices_[k];
}

const std::vector<double>& Spectra::eigenvalues(int k) const {
  if (failures_[k]) std::rethrow_exception(failures_[k]);
  return eigenvalues_[k];
}

// Inverse iteration, with a shift just large enough to make the matrix positive definite.
std::vector<double> principal_eigenvector(Matrix symmetric, double largest) {
  const Index size = symmetric.rows();
  const double shift = largest + 1e-9 * (1.0 + std::abs(largest));
  std::transform(symmetric.data(), symmetric.data() + size * size, symmetric.data(),
                 [](double entry) { return -entry; });
  for (Index i = 0; i < size; ++i) symmetric(i, i) += shift;
  if (!cholesky(symmetric)) throw Undefined("The principal eigenvector could not be found.");
  std::vector<double> vector(size, 1.0);
  for (int round = 0; round < 2; ++round) {
    solve_upper_transposed(symmetric, vector.data());
    solve_upper(symmetric, vector.data());
  }
  const double length = std::sqrt(dot(vector.data(), vector.data(), size));
  for (double& entry : vector) entry /= length;
  return vector;
}

}  // namespace qsrr
