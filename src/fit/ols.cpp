#include "fit/ols.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "fit/row_blocks.h"
#include "kernels/columns.h"
#include "kernels/compensated.h"
#include "kernels/vector.h"

namespace qsrr {
namespace {

constexpr int kMostRefinements = 4;
// A step leaves an error of about its own size times eps times the condition number.
constexpr double kSettledStep = 1e-11;

using Block = std::array<double, RowBlocks::kRows>;

// Iterative refinement (Bjorck 1987): residuals and their products with the raw columns are exact
// to twice the working precision, and the factorisation only has to turn them into a step.
class Refinement {
 public:
  Refinement(const Regression& regression, const Design& design, const Execution& execution)
      : data_(regression),
        design_(design),
        execution_(execution),
        ones_(regression.intercept ? 1 : 0),
        blocks_(regression.x.rows, design.rank()) {
    fit_.coefficients = design.least_squares();
    fit_.residuals.resize(regression.x.rows);
    fit_.rank = design.rank();
  }

  Fit solve() && {
    for (int round = 1;; ++round) {
      const std::vector<double> whitened = design_.whiten_products(update_residuals());
      const std::vector<double> step = design_.coefficients(whitened);
      // Products of extreme data overflow; the QR solution then stands.
      if (!std::isfinite(dot(whitened.data(), whitened.data(), fit_.rank))) break;
      if (take(step) || round == kMostRefinements) {
        move_residuals(step);
        break;
      }
    }
    sum_loss();
    return std::move(fit_);
  }

 private:
  // Returns the products of the weighted residuals with the ones and the kept, centred columns.
  std::vector<double> update_residuals() {
    const Index rank = fit_.rank;
    std::vector<Compensated> sums(rank * blocks_.lanes());
    blocks_.for_each(execution_, [&](Index first, Index count, Index lane) {
      update_block(first, count, sums.data() + lane * rank);
    });
    for (Index at = rank; at < rank * blocks_.lanes(); ++at) {
      add_product(1.0, sums[at], sums[at % rank]);
    }
    std::vector<double> products(rank);
    for (Index j = 0; j < rank; ++j) {
      if (j >= 1 && data_.intercept) {
        add_product(-design_.centre(design_.kept()[j - 1]), sums[0], sums[j]);
      }
      products[j] = sums[j].value();
    }
    return products;
  }

  void update_block(Index first, Index count, Compensated* sums) {
    Block ones;
    Block high;
    Block low{};
    std::fill_n(ones.begin(), count, 1.0);
    std::copy_n(data_.y + first, count, high.begin());
    const auto column = [&](Index j) {
      return j < ones_ ? ones.data() : data_.x.column(design_.kept()[j - ones_]) + first;
    };
    for (Index j = 0; j < fit_.rank; ++j) {
      add_scaled_compensated(-fit_.coefficients[position(j)], column(j), high.data(), low.data(),
                             count);
    }
    std::copy_n(high.begin(), count, &fit_.residuals[first]);
    add_scaled(1.0, low.data(), &fit_.residuals[first], count);
    if (data_.weights != nullptr) {
      for (Index i = 0; i < count; ++i) {
        Compensated weighted;
        add_product(data_.weights[first + i], {high[i], low[i]}, weighted);
        high[i] = weighted.high;
        low[i] = weighted.low;
      }
    }
    for (Index j = 0; j < fit_.rank; ++j) {
      add_product(1.0, dot_compensated(column(j), high.data(), low.data(), count), sums[j]);
    }
  }

  // Returns whether the step was too small to call for another.
  bool take(const std::vector<double>& step) {
    bool settled = true;
    for (Index j = 0; j < fit_.rank; ++j) {
      double& coefficient = fit_.coefficients[position(j)];
      coefficient += step[position(j)];
      settled = settled && std::fabs(step[position(j)]) <= kSettledStep * std::fabs(coefficient);
    }
    return settled;
  }

  // The step is applied unrounded, so the residuals are those of the exact solution even where
  // a large intercept cannot hold it.
  void move_residuals(const std::vector<double>& step) {
    blocks_.for_each(execution_, [&](Index first, Index count, Index /*lane*/) {
      double* residuals = &fit_.residuals[first];
      if (data_.intercept) standardize(residuals, step[0], 1.0, residuals, count);
      for (const Index j : design_.kept()) {
        add_scaled(-step[ones_ + j], data_.x.column(j) + first, residuals, count);
      }
    });
  }

  void sum_loss() {
    const double* residuals = fit_.residuals.data();
    if (data_.weights == nullptr) {
      fit_.loss = dot(residuals, residuals, data_.x.rows);
      return;
    }
    for (Index i = 0; i < data_.x.rows; ++i) {
      fit_.loss += data_.weights[i] * residuals[i] * residuals[i];
    }
  }

  // Where column j of the whitened design stands among the coefficients.
  Index position(Index j) const { return j < ones_ ? j : ones_ + design_.kept()[j - ones_]; }

  const Regression& data_;
  const Design& design_;
  const Execution& execution_;
  Index ones_;
  RowBlocks blocks_;
  Fit fit_;
};

}  // namespace

Fit fit_ols(const Regression& regression, const Execution& execution) {
  // Refinement wins back the digits that the normal equations lose.
  const Design design(regression, execution, Design::Method::normal_equations);
  return fit_ols(regression, design, execution);
}

Fit fit_ols(const Regression& regression, const Design& design, const Execution& execution) {
  return Refinement(regression, design, execution).solve();
}

}  // namespace qsrr
