#ifndef QSRR_DESCRIPTORS_SPECTRUM_H
#define QSRR_DESCRIPTORS_SPECTRUM_H

#include <array>
#include <exception>
#include <functional>
#include <vector>

#include "descriptors/context.h"
#include "linalg/batch_eigenvalues.h"

namespace qsrr {

// A square matrix whose eigenvalues are wanted. They cost the cube of its size, so this throws
// Undefined for a size that would take seconds.
Matrix spectral_matrix(Index size, double fill = 0.0);

// Four symmetric matrices of one size with their eigenvalues, which are found together.
class Spectra {
 public:
  // If build(k) throws Undefined, so does asking for matrix k or its eigenvalues.
  explicit Spectra(const std::function<Matrix(int k)>& build);

  const Matrix& matrix(int k) const;
  const std::vector<double>& eigenvalues(int k) const;  // ascending

 private:
  std::array<Matrix, kBatchSize> matrices_;
  std::array<std::vector<double>, kBatchSize> eigenvalues_;
  std::array<std::exception_ptr, kBatchSize> failures_;
};

// The unit eigenvector for the `largest` eigenvalue of a symmetric matrix that is connected and
// has no negative entry off the diagonal; its entries are positive.
std::vector<double> principal_eigenvector(Matrix symmetric, double largest);

}  // namespace qsrr

#endif
