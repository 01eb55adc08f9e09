#include "search/basis.h"

#include <algorithm>
#include <cmath>

#include "fit/influence.h"
#include "kernels/columns.h"
#include "kernels/products.h"
#include "kernels/screening.h"
#include "kernels/vector.h"
#include "linalg/triangular.h"
#include "search/work.h"

namespace qsrr {

Basis::Basis(const Pool& pool, const Response& response, Index most_size)
    : pool_(pool),
      vectors_(pool.unit().rows, most_size + 1),
      residuals_(vectors_.rows(), most_size + 1),
      leverage_(vectors_.rows(), most_size + 1),
      rss_(most_size + 1, 1.0),
      noise_(most_size + 1, 0.0),
      factors_(most_size + 1) {
  const UnitColumns& converter = pool.converter();
  standardize(converter.roots().data(), 0.0, 1.0 / std::sqrt(converter.total_weight()),
              vectors_.data(), vectors_.rows());
  add_squares(vectors_.data(), leverage_.data(), vectors_.rows());
  std::copy(response.unit.begin(), response.unit.end(), residuals_.data());
}

bool Basis::assign(const Subset& subset) {
  const auto [stale, fresh] =
      std::mismatch(columns_.begin(), columns_.end(), subset.begin(), subset.end());
  columns_.erase(stale, columns_.end());
  leverage_size_ = std::min(leverage_size_, size());
  return std::all_of(fresh, subset.end(), [this](Index column) { return push(column); });
}

bool Basis::push(Index column) {
  // Below this squared remainder, cancellation has cost enough digits to project again.
  constexpr double kReproject = 1e-3;
  const Index n = vectors_.rows();
  const Index next = size() + 1;
  double* vector = vectors_.column(next);
  const auto remove_projection = [&](const double* from) {
    work_ += 2.0 * static_cast<double>(next + 2) * pass_work(n);
    project(vectors(), from, factors_.data());
    return subtract_combination(from, vectors(), factors_.data(), vector);
  };
  double remainder = remove_projection(pool_.unit().column(column));
  if (remainder < kReproject) remainder = remove_projection(vector);
  noise_[next] = std::max(noise_[next - 1], pool_.noise(column));
  if (remainder <= noise_[next] * noise_[next]) return false;

  standardize(vector, 0.0, 1.0 / std::sqrt(remainder), vector, n);
  const double slope = dot(vector, residuals(), n);
  rss_[next] = subtract_combination(residuals(), {vector, n, 1}, &slope, residuals_.column(next));
  columns_.push_back(column);
  return true;
}

double Basis::press() {
  const Index n = vectors_.rows();
  work_ += static_cast<double>(2 * (size() - leverage_size_) + 3) * pass_work(n);
  for (; leverage_size_ < size(); ++leverage_size_) {
    double* next = leverage_.column(leverage_size_ + 1);
    std::copy_n(leverage_.column(leverage_size_), n, next);
    add_squares(vectors_.column(leverage_size_ + 1), next, n);
  }
  return prediction_error(residuals(), leverage_.column(size()), kFullLeverage, n);
}

// With columns Z = Q R, the fit without column s loses the direction Q t, where R't is the s-th
// unit vector.
std::vector<double> Basis::press_after_removals() {
  press();
  const Index n = vectors_.rows();
  const MatrixView q = column_range(vectors(), 1, size());
  Matrix r(size(), size());
  for (Index s = 0; s < size(); ++s) {
    project(column_range(q, 0, s + 1), pool_.unit().column(columns_[s]), r.column(s));
  }
  const std::vector<double> zeros(n, 0.0);
  std::vector<double> lost(n);
  std::vector<double> presses(size());
  for (Index s = 0; s < size(); ++s) {
    std::vector<double> t(size(), 0.0);
    t[s] = 1.0;
    solve_upper_transposed(r, t.data());
    const double square = subtract_combination(zeros.data(), q, t.data(), lost.data());
    std::vector<double> errors(residuals(), residuals() + n);
    std::vector<double> leverage(leverage_.column(size()), leverage_.column(size()) + n);
    add_scaled(dot(lost.data(), residuals_.data(), n) / square, lost.data(), errors.data(), n);
    add_scaled_squares(-1.0 / square, lost.data(), leverage.data(), n);
    presses[s] = prediction_error(errors.data(), leverage.data(), kFullLeverage, n);
  }
  return presses;
}

}  // namespace qsrr
