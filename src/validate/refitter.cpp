#include "validate/refitter.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "fit/lad.h"
#include "fit/ols.h"
#include "kernels/lanes.h"
#include "kernels/products.h"
#include "kernels/weighted_products.h"
#include "linalg/triangular.h"

namespace qsrr {
namespace {

// Past these, a resample has all but lost a direction, and only a fit of its own can tell.
constexpr double kLeastCholeskyPivot = 1e-3;
constexpr double kMostCondition = 1e6;

bool starts_warm(Estimator estimator, Index rows, Index rank) {
  return estimator == Estimator::ols ? rows * rank <= 4'000'000 : rows <= 100 * rank + 4000;
}

}  // namespace

Fit fit_by(Estimator estimator, const Regression& regression, const Design& design,
           const Execution& execution) {
  if (estimator == Estimator::ols) return fit_ols(regression, design, execution);
  LadFit fit = fit_lad(regression, design, execution);
  return std::move(static_cast<Fit&>(fit));
}

FullFit::FullFit(const Regression& regression, Estimator estimator, const Execution& execution)
    : data_(regression),
      estimator_(estimator),
      design_(regression, execution),
      warm_(starts_warm(estimator, regression.x.rows, design_.rank())) {
  if (!warm_) return;
  const Index n = regression.x.rows;
  const Index k = design_.rank();
  to_coefficients_ = design_.inverse_factor();
  whitened_.assign(padded(n) * (k + 1), 0.0);
  Matrix z(n, k);
  design_.whiten(regression.x, 0, n, z.data());
  for (Index j = 0; j < k; ++j) std::copy_n(z.column(j), n, &whitened_[j * padded(n)]);
  Fit fit = fit_by(estimator, regression, design_, execution);
  coefficients_ = std::move(fit.coefficients);
  std::copy_n(fit.residuals.begin(), n, &whitened_[k * padded(n)]);
  if (estimator == Estimator::lad) lad_.solve(regression, design_, execution);
}

MatrixView FullFit::whitened() const {
  return {whitened_.data(), padded(data_.x.rows), design_.rank() + 1};
}

Refitter::Refitter(const FullFit& full)
    : full_(full), move_(full.design_.rank()), gram_(full.design_.rank(), full.design_.rank()) {}

void Refitter::refit(const std::vector<double>& counts, const Execution& execution) {
  deficient_ = false;
  if (!full_.warm_ || !(full_.estimator_ == Estimator::ols ? move_ols(counts) : move_lad(counts))) {
    fit_afresh(counts, execution);
    return;
  }
  const Index k = full_.design_.rank();
  coefficients_ = full_.coefficients_;
  for (Index j = 0; j < k; ++j) {
    for (Index i = 0; i < full_.to_coefficients_.rows(); ++i) {
      coefficients_[i] += full_.to_coefficients_(i, j) * move_[j];
    }
  }
  const MatrixView whitened = full_.whitened();
  residuals_.resize(whitened.rows);
  subtract_combination(whitened.column(k), column_range(whitened, 0, k), move_.data(),
                       residuals_.data());
}

// The normal equations are safe here: their matrix is near the identity.
bool Refitter::move_ols(const std::vector<double>& counts) {
  const Regression& data = full_.data_;
  const double* weights = counts.data();
  if (data.weights != nullptr) {
    weights_ = counts;
    for (Index i = 0; i < data.x.rows; ++i) weights_[i] *= data.weights[i];
    weights = weights_.data();
  }
  const Index k = gram_.cols();
  products_.assign(k * (k + 1), 0.0);
  add_normal_equations(full_.whitened(), weights, products_.data());
  std::copy_n(products_.begin(), k * k, gram_.data());
  std::copy_n(products_.begin() + k * k, k, move_.begin());
  if (!cholesky(gram_)) return false;
  for (Index j = 0; j < gram_.cols(); ++j) {
    if (gram_(j, j) < kLeastCholeskyPivot) return false;
  }
  solve_upper_transposed(gram_, move_.data());
  solve_upper(gram_, move_.data());
  return true;
}

bool Refitter::move_lad(const std::vector<double>& counts) {
  const LadRows& all = full_.lad_.rows();
  drawn_.resize(all.count() + 1);
  Index size = 0;
  for (Index i = 0; i < all.count(); ++i) {
    drawn_[size] = i;
    size += static_cast<Index>(counts[i] > 0.0);
  }
  rows_.gather(all, drawn_.data(), size);
  for (Index i = 0; i < size; ++i) rows_.weights[i] *= counts[drawn_[i]];
  const std::vector<double>& start = full_.lad_.simplex().point();
  simplex_.start(rows_, start.data());
  if (!simplex_.minimise() || simplex_.condition() > kMostCondition) return false;
  for (Index j = 0; j < all.dimension(); ++j) move_[j] = simplex_.point()[j] - start[j];
  return true;
}

void Refitter::fit_afresh(const std::vector<double>& counts, const Execution& execution) {
  Regression resample = full_.data_;
  weights_ = counts;
  if (resample.weights != nullptr) {
    for (Index i = 0; i < resample.x.rows; ++i) weights_[i] *= resample.weights[i];
  }
  resample.weights = weights_.data();
  const Design design(resample, execution);
  Fit fit = fit_by(full_.estimator_, resample, design, execution);
  coefficients_ = std::move(fit.coefficients);
  residuals_ = std::move(fit.residuals);
  residuals_.resize(counts.size());
  for (const Index column : full_.design_.kept()) {
    if (std::binary_search(design.kept().begin(), design.kept().end(), column)) continue;
    deficient_ = true;
    forget_undetermined(resample, column, execution);
  }
}

// Within the resample, the lost column is a combination of others. Their coefficients have absorbed
// its own, and a row outside that breaks the relation cannot be predicted.
void Refitter::forget_undetermined(const Regression& resample, Index lost,
                                   const Execution& execution) {
  const Index n = resample.x.rows;
  Regression relation = resample;
  relation.y = resample.x.column(lost);
  const Fit fit = fit_ols(relation, execution);
  const auto [least, most] = std::minmax_element(relation.y, relation.y + n);
  const double rounding = std::max(1e-9 * (*most - *least), 1e-13 * std::max(*most, -*least));
  for (Index i = 0; i < n; ++i) {
    if (resample.weights[i] == 0.0 && std::abs(fit.residuals[i]) > rounding) {
      residuals_[i] = kMissing;
    }
  }
  const Index ones = resample.intercept ? 1 : 0;
  if (resample.intercept && std::abs(fit.coefficients[0]) > rounding) coefficients_[0] = kMissing;
  for (Index j = 0; j < resample.x.cols; ++j) {
    const auto [low, high] = std::minmax_element(resample.x.column(j), resample.x.column(j) + n);
    if (std::abs(fit.coefficients[ones + j]) * std::max(*high, -*low) > rounding) {
      coefficients_[ones + j] = kMissing;
    }
  }
}

}  // namespace qsrr
