#include "linalg/triangular.h"

#include <cmath>

#include "kernels/vector.h"

namespace qsrr {
namespace {

void solve_leading_transposed(const Matrix& upper, Index size, double* b) {
  for (Index j = 0; j < size; ++j) b[j] = (b[j] - dot(upper.column(j), b, j)) / upper(j, j);
}

}  // namespace

bool cholesky(Matrix& symmetric) {
  for (Index j = 0; j < symmetric.cols(); ++j) {
    double* column = symmetric.column(j);
    solve_leading_transposed(symmetric, j, column);
    const double pivot = column[j] - dot(column, column, j);
    if (!(pivot > 0.0)) return false;
    column[j] = std::sqrt(pivot);
  }
  return true;
}

void absorb_rows(Matrix& upper, double* block, Index rows) {
  // Below this a column is rounding error of rounding error, and the reflector would overflow.
  constexpr double kNegligibleSquare = 1e-280;
  for (Index j = 0; j < upper.cols(); ++j) {
    const double* tail = block + j * rows;
    const double squares = dot(tail, tail, rows);
    if (squares < kNegligibleSquare) continue;
    // The reflector is I + v v' / (diagonal * head), with v = (head, tail).
    const double old = upper(j, j);
    const double diagonal = -std::copysign(std::sqrt(old * old + squares), old);
    const double head = old - diagonal;
    const double inverse = 1.0 / (diagonal * head);
    upper(j, j) = diagonal;
    for (Index later = j + 1; later < upper.cols(); ++later) {
      double* column = block + later * rows;
      const double factor = (head * upper(j, later) + dot(tail, column, rows)) * inverse;
      upper(j, later) += factor * head;
      add_scaled(factor, tail, column, rows);
    }
  }
}

void solve_upper(const Matrix& upper, double* b) {
  for (Index j = upper.cols() - 1; j >= 0; --j) {
    b[j] /= upper(j, j);
    add_scaled(-b[j], upper.column(j), b, j);
  }
}

void solve_upper_transposed(const Matrix& upper, double* b) {
  solve_leading_transposed(upper, upper.cols(), b);
}

}  // namespace qsrr
