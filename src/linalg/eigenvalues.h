#ifndef QSRR_LINALG_EIGENVALUES_H
#define QSRR_LINALG_EIGENVALUES_H

#include <vector>

#include "core/matrix.h"

namespace qsrr {

struct EigenSystem {
  std::vector<double> values;  // ascending
  Matrix vectors;              // orthonormal; column j belongs to values[j]
};

// Both read only the lower triangle, are safe on any thread, and give kMissing throughout when
// the iteration fails, as it does for a matrix that is not finite.
std::vector<double> symmetric_eigenvalues(MatrixView symmetric);  // ascending
EigenSystem symmetric_eigensystem(MatrixView symmetric);

}  // namespace qsrr

#endif
