#include "fit/dodge.h"

#include <algorithm>
#include <cmath>

#include "fit/influence.h"
#include "fit/lad.h"
#include "kernels/columns.h"

namespace qsrr {
namespace {

constexpr double kLimit = 2.5;
// Drawing progress costs more than a smaller fit does.
constexpr Index kLeastCellsForProgress = 1000000;

// Sets the flags of the rows that lie far out, and leaves the others as they are.
void flag_far_rows(std::vector<double> residuals, const double* weights, std::vector<char>& flags) {
  const auto n = static_cast<Index>(residuals.size());
  if (weights != nullptr) multiply(weights, residuals.data(), n);
  const double cutoff = kLimit * nonzero_scale(residuals.data(), n);
  for (Index i = 0; i < n && cutoff > 0.0; ++i) {
    if (std::fabs(residuals[i]) >= cutoff) flags[i] = 1;
  }
}

void gather(const double* values, const std::vector<Index>& rows, double* out) {
  std::transform(rows.begin(), rows.end(), out, [values](Index row) { return values[row]; });
}

std::vector<Index> leverage_points(const Regression& regression, const std::vector<Index>& rows,
                                   const Execution& execution) {
  const auto n = static_cast<Index>(rows.size());
  const Index p = regression.x.cols;
  Matrix x(n, p);
  std::vector<double> target(n);
  std::vector<double> weights(regression.weights != nullptr ? n : 0);
  for (Index j = 0; j < p; ++j) gather(regression.x.column(j), rows, x.column(j));
  gather(regression.y, rows, target.data());
  if (!weights.empty()) gather(regression.weights, rows, weights.data());
  const Regression auxiliary{x.view(), target.data(), weights.empty() ? nullptr : weights.data(),
                             regression.intercept};

  std::vector<char> flags(n, 0);
  for (Index j = 0; j < p; ++j) {
    const auto poll = [&](double fraction) {
      if (execution.poll) {
        execution.poll((static_cast<double>(j) + fraction) / static_cast<double>(p));
      }
    };
    // The response and descriptor j change places, and back.
    std::swap_ranges(target.begin(), target.end(), x.column(j));
    flag_far_rows(fit_lad(auxiliary, {execution.threads, poll}).residuals, auxiliary.weights,
                  flags);
    std::swap_ranges(target.begin(), target.end(), x.column(j));
    if (n * p > kLeastCellsForProgress) poll(1.0);
  }
  std::vector<Index> points;
  for (Index i = 0; i < n; ++i) {
    if (flags[i] != 0) points.push_back(rows[i]);
  }
  return points;
}

}  // namespace

DodgeOutliers dodge_outliers(const Regression& regression, const double* residuals,
                             const Execution& execution) {
  const Index n = regression.x.rows;
  std::vector<char> flags(n, 0);
  flag_far_rows({residuals, residuals + n}, regression.weights, flags);
  DodgeOutliers outliers;
  std::vector<Index> rest;
  rest.reserve(n);
  for (Index i = 0; i < n; ++i) (flags[i] != 0 ? outliers.response : rest).push_back(i);
  if (static_cast<Index>(rest.size()) > regression.coefficient_count()) {
    outliers.leverage = leverage_points(regression, rest, execution);
  }
  return outliers;
}

}  // namespace qsrr
