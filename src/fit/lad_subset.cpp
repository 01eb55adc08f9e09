#include "fit/lad_subset.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace qsrr {
namespace {

constexpr double kInfinite = std::numeric_limits<double>::infinity();

}  // namespace

double LadSubsetSolver::fit_loss(const Index* columns, Index count) {
  const Index n = pool_.x.rows;
  columns_.resize(n * count);
  for (Index j = 0; j < count; ++j) std::copy_n(pool_.x.column(columns[j]), n, &columns_[j * n]);
  subset_ = {{columns_.data(), n, count}, pool_.y, pool_.weights, pool_.intercept};
  const Design& design = design_.emplace(subset_, Execution{});
  if (design.rank() < subset_.coefficient_count()) return kInfinite;
  problem_.solve(subset_, design, {});
  loss_ = problem_.loss();
  return loss_;
}

const double* LadSubsetSolver::residuals() {
  residuals_.resize(pool_.x.rows);
  for (Index i = 0; i < pool_.x.rows; ++i) residuals_[i] = problem_.residual(i);
  return residuals_.data();
}

// No residual shrinks when its row is left out, so the sum only grows from the fit's loss.
double LadSubsetSolver::loo_loss(double bound) {
  double loss = loss_;
  if (loss > bound) return loss;
  refits_.prepare(problem_);
  for (Index row = 0; row < pool_.x.rows && loss <= bound; ++row) {
    if (!refits_.refit(row, refit_)) return kInfinite;
    const double residual = problem_.residual(row);
    const double growth = std::abs(residual + refit_.shift) - std::abs(residual);
    loss += pool_.weights != nullptr ? pool_.weights[row] * growth : growth;
  }
  return loss;
}

}  // namespace qsrr
