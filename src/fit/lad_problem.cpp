#include "fit/lad_problem.h"

#include <algorithm>
#include <cmath>

#include "fit/row_blocks.h"

namespace qsrr {

void LadProblem::solve(const Regression& data, const Design& design, const Execution& execution) {
  const Index n = data.x.rows;
  rows_.to_coefficients = design.inverse_factor();
  rows_.resize(n);
  rows_.load(design, 0, data.x, data.weights);
  const double length = typical_length(data, design.rank());
  origin_.start(data, design);
  // Gross outliers drag least squares so far that the way back rounds off the other residuals.
  for (int start = 1;; ++start) {
    for (Index first = 0; first < n; first += RowBlocks::kRows) {
      origin_.residuals(data.x, data.y, first, std::min(RowBlocks::kRows, n - first),
                        &rows_.y[first]);
    }
    for (Index i = 0; i < n; ++i) rows_.set_response(i, rows_.y[i]);
    rows_.zero = origin_.zero() / length;
    simplex_.start(rows_);
    simplex_.insist(execution);
    solution_ = origin_;
    solution_.shift(rows_.to_coefficients, simplex_.point());
    if (resolves_ties(simplex_, length, solution_) || start == kMostStarts) return;
    origin_ = solution();
  }
}

const LadPlane& LadProblem::solution() {
  solution_.polish(rows_, simplex_.basis(), nullptr);
  return solution_;
}

double LadProblem::loss() const {
  double loss = 0.0;
  for (Index i = 0; i < rows_.count(); ++i) {
    const double distance = std::abs(simplex_.residuals()[i]);
    loss += distance > kTied && distance < kAside ? distance * rows_.weights[i] : 0.0;
  }
  return loss;
}

}  // namespace qsrr
