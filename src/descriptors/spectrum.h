#ifndef QSRR_DESCRIPTORS_SPECTRUM_H
#define QSRR_DESCRIPTORS_SPECTRUM_H

#include <vector>

#include "descriptors/context.h"

namespace qsrr {

// A square matrix whose eigenvalues are wanted. They cost the cube of its size, so this throws
// Undefined for a size that would take seconds.
Matrix spectral_matrix(Index size, double fill = 0.0);

// The unit eigenvector for the `largest` eigenvalue of a symmetric matrix that is connected and
// has no negative entry off the diagonal; its entries are positive.
std::vector<double> principal_eigenvector(Matrix symmetric, double largest);

}  // namespace qsrr

#endif
