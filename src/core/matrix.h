#ifndef QSRR_CORE_MATRIX_H
#define QSRR_CORE_MATRIX_H

#include <cstddef>
#include <limits>
#include <vector>

namespace qsrr {

using Index = std::ptrdiff_t;

// What the core returns where R would say NA.
inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

// Column-major numbers that someone else owns, laid out as R lays out a matrix.
struct MatrixView {
  const double* data = nullptr;
  Index rows = 0;
  Index cols = 0;

  const double* column(Index j) const { return data + j * rows; }
  double operator()(Index i, Index j) const { return data[i + j * rows]; }
};

// An owning column-major matrix, so that most files compile without Eigen.
class Matrix {
 public:
  Matrix() = default;
  Matrix(Index rows, Index cols, double fill = 0.0)
      : rows_(rows), cols_(cols), values_(rows * cols, fill) {}

  Index rows() const { return rows_; }
  Index cols() const { return cols_; }
  double* data() { return values_.data(); }
  const double* data() const { return values_.data(); }
  double* column(Index j) { return data() + j * rows_; }
  const double* column(Index j) const { return data() + j * rows_; }
  double& operator()(Index i, Index j) { return values_[i + j * rows_]; }
  double operator()(Index i, Index j) const { return values_[i + j * rows_]; }
  MatrixView view() const { return {data(), rows_, cols_}; }

 private:
  Index rows_ = 0;
  Index cols_ = 0;
  std::vector<double> values_;
};

}  // namespace qsrr

#endif
