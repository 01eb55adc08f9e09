#include "linalg/eigenvalues.h"

#include <Eigen/Eigenvalues>
#include <algorithm>

namespace qsrr {
namespace {

EigenSystem decompose(MatrixView symmetric, bool with_vectors) {
  const Index n = symmetric.rows;
  EigenSystem system{std::vector<double>(n, kMissing), Matrix(n, with_vectors ? n : 0, kMissing)};
  if (n == 0) return system;
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(
      Eigen::Map<const Eigen::MatrixXd>(symmetric.data, n, n),
      with_vectors ? Eigen::ComputeEigenvectors : Eigen::EigenvaluesOnly);
  if (solver.info() != Eigen::Success) return system;
  std::copy_n(solver.eigenvalues().data(), n, system.values.begin());
  if (with_vectors) std::copy_n(solver.eigenvectors().data(), n * n, system.vectors.data());
  return system;
}

}  // namespace

std::vector<double> symmetric_eigenvalues(MatrixView symmetric) {
  return decompose(symmetric, false).values;
}

EigenSystem symmetric_eigensystem(MatrixView symmetric) { return decompose(symmetric, true); }

}  // namespace qsrr
