#include "validate/holdout.h"

#include <cmath>

#include "fit/design.h"
#include "fit/lad.h"

namespace qsrr {
namespace {

void gather(const double* values, const std::vector<Index>& rows, double* out) {
  for (const Index row : rows) *out++ = values[row];
}

std::vector<double> fit_candidate(const Holdout& holdout, const Candidate& candidate,
                                  const double* weights) {
  const auto rows = static_cast<Index>(holdout.training.size());
  Matrix x(rows, static_cast<Index>(candidate.columns.size()));
  for (Index j = 0; j < x.cols(); ++j) {
    gather(holdout.pool.column(candidate.columns[j]), holdout.training, x.column(j));
  }
  std::vector<double> y(rows);
  gather(holdout.responses.column(candidate.response), holdout.training, y.data());
  const Regression regression{x.view(), y.data(), weights, true};
  return candidate.estimator == Estimator::lad ? fit_lad(regression, {}).coefficients
                                               : Design(regression, {}).least_squares();
}

}  // namespace

Matrix holdout_errors(const Holdout& holdout, const std::vector<Candidate>& candidates,
                      const Execution& execution) {
  std::vector<double> weights(holdout.training.size());
  if (holdout.weights != nullptr) gather(holdout.weights, holdout.training, weights.data());
  Matrix errors(static_cast<Index>(holdout.held_out.size()), static_cast<Index>(candidates.size()),
                kMissing);
  parallel_for(errors.cols(), execution, [&](Index task, int) {
    const Candidate& candidate = candidates[task];
    if (candidate.columns.empty()) return;
    const std::vector<double> coefficients =
        fit_candidate(holdout, candidate, holdout.weights != nullptr ? weights.data() : nullptr);
    for (Index i = 0; i < errors.rows(); ++i) {
      const Index row = holdout.held_out[i];
      double error = holdout.responses(row, candidate.response) - coefficients[0];
      for (std::size_t j = 0; j < candidate.columns.size(); ++j) {
        const double slope = coefficients[j + 1];
        if (!std::isnan(slope)) error -= slope * holdout.pool(row, candidate.columns[j]);
      }
      errors(i, task) = error;
    }
  });
  return errors;
}

}  // namespace qsrr
