#include "fit/lad_refit.h"

#include <algorithm>
#include <cmath>

#include "fit/influence.h"

namespace qsrr {
namespace {

// About as many rows as most refits come within reach of.
Index first_band_size(Index k) {
  return in_panels(static_cast<Index>(8.0 + 2.0 * std::pow(static_cast<double>(k), 1.4)));
}

}  // namespace

void LadRefits::prepare(const LadProblem& problem) {
  problem_ = &problem;
  const LadRows& rows = problem.rows();
  const LadSimplex& whole = problem.simplex();
  const Index n = rows.count();
  const Index k = rows.dimension();
  const std::vector<Index>& basis = whole.basis().rows();
  distances_.resize(n);
  for (Index i = 0; i < n; ++i) distances_[i] = std::abs(whole.residuals()[i]);
  for (const Index row : basis) distances_[row] = -1.0;
  order_.arrange(distances_, first_band_size(k), 2.5,
                 std::max(std::min<Index>(n / 3, 4000), n / 8));
  if (order_.levels().empty()) return;
  for (Index slot = 0; slot < k; ++slot) order_.move_to(basis[slot], slot);
  bands_.resize(order_.levels().size());
  for (std::size_t level = 0; level < bands_.size(); ++level) {
    Band& band = bands_[level];
    band.rows.gather(rows, order_.rows().data(), order_.levels()[level].size);
    band.simplex.start_within(whole, band.rows, order_.rows().data());
  }
}

bool LadRefits::refit(Index row, Refit& result) const {
  const LadRows& rows = problem_->rows();
  if (rows.weights[row] * rows.lengths[row] >= kFullLeverage) return false;
  for (std::size_t level = 0; level < order_.levels().size(); ++level) {
    const auto [size, radius] = order_.levels()[level];
    const Index position = order_.position(row);
    if (refit_on(bands_[level].simplex, position < size, position, row, result) &&
        (result.distance == 0.0 || result.distance + result.simplex.zero() < radius)) {
      return true;
    }
  }
  return refit_on(problem_->simplex(), true, row, row, result);
}

bool LadRefits::refit_on(const LadSimplex& start, bool inside, Index position, Index row,
                         Refit& result) const {
  const LadRows& rows = problem_->rows();
  LadSimplex& simplex = result.simplex;
  simplex.resume(start);
  if (inside) {
    simplex.remove(position);
  } else {
    simplex.remove_pull(problem_->simplex(), row);
  }
  if (!simplex.minimise()) return false;
  result.move.assign(rows.dimension(), 0.0);
  double squares = 0.0;
  double along = 0.0;
  for (Index j = 0; j < rows.dimension() && simplex.moved(); ++j) {
    result.move[j] = simplex.point()[j] - start.point()[j];
    squares += result.move[j] * result.move[j];
    along += result.move[j] * rows.z(row, j);
  }
  result.distance = std::sqrt(squares);
  result.shift = std::abs(along) > simplex.zero() ? -along * rows.lengths[row] : 0.0;
  return true;
}

}  // namespace qsrr
