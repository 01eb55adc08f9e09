#include "fit/lad_plane.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "core/error.h"
#include "fit/row_blocks.h"
#include "kernels/columns.h"
#include "kernels/compensated.h"
#include "kernels/vector.h"

namespace qsrr {
namespace {

constexpr double kEpsilon = std::numeric_limits<double>::epsilon();
constexpr Index kSampledRows = 11;
constexpr Index kSampledBasisRows = 4;
constexpr int kPolishingRounds = 3;

}  // namespace

void LadPlane::start(const Regression& data, const Design& design) {
  // The simplex squares sizes, and keeps those far below this range for its ties.
  const double size =
      column_sums(data.y, nullptr, data.x.rows).absolute / static_cast<double>(data.x.rows);
  if (size > 1e100 || (size > 0.0 && size < 1e-100)) {
    throw Error("A LAD fit needs a response between 1e-100 and 1e100 in mean size. Rescale it.");
  }
  data_ = &data;
  design_ = &design;
  coefficients_ = design.least_squares();
  remainders_.assign(coefficients_.size(), 0.0);
  measure({});
}

void LadPlane::shift(const Matrix& to_coefficients, const std::vector<double>& point) {
  for (Index j = 0; j < to_coefficients.cols(); ++j) {
    for (Index i = 0; i < to_coefficients.rows(); ++i) {
      coefficients_[i] += to_coefficients(i, j) * point[j];
    }
  }
  std::fill(remainders_.begin(), remainders_.end(), 0.0);
  measure({});
}

void LadPlane::polish(const LadRows& rows, const LadBasis& basis, const Index* sources) {
  const Index k = rows.dimension();
  std::vector<Index> basis_rows = basis.rows();
  if (sources != nullptr) {
    for (Index& row : basis_rows) row = sources[row];
  }
  std::vector<double> point(k);
  for (int round = 1; round <= kPolishingRounds; ++round) {
    std::fill(point.begin(), point.end(), 0.0);
    for (Index slot = 0; slot < k; ++slot) {
      const double gap = exact_residual(basis_rows[slot]) / rows.lengths[basis.rows()[slot]];
      basis.edges().add_row(slot, gap, point.data());
    }
    bool settled = true;
    for (Index i = 0; i < rows.to_coefficients.rows(); ++i) {
      double change = 0.0;
      for (Index j = 0; j < k; ++j) change += rows.to_coefficients(i, j) * point[j];
      settled = settled && !(std::abs(change) > 1e-12 * std::abs(coefficients_[i]));
      const double sum = coefficients_[i] + change;
      remainders_[i] = change - (sum - coefficients_[i]);
      coefficients_[i] = sum;
    }
    if (settled) break;
  }
  drop_rounding(basis_rows);
  measure(basis_rows);
}

double LadPlane::exact_residual(Index row) const {
  Compensated residual{data_->y[row], 0.0};
  if (data_->intercept) add_product(-1.0, coefficients_[0], residual.high, residual.low);
  for (const Index j : design_->kept()) {
    add_product(-data_->x(row, j), coefficients_[ones() + j], residual.high, residual.low);
  }
  return residual.value();
}

// Refinement brings a coefficient of zero ever closer, but never there.
void LadPlane::drop_rounding(const std::vector<Index>& basis_rows) {
  double height = 0.0;
  for (const Index row : basis_rows) height = std::max(height, std::abs(data_->y[row]));
  const auto drop = [&](Index position, double extent) {
    if (height == 0.0 || std::abs(coefficients_[position]) * extent < 1e-24 * height) {
      coefficients_[position] = remainders_[position] = 0.0;
    }
  };
  if (data_->intercept) drop(0, 1.0);
  for (const Index j : design_->kept()) {
    double extent = 0.0;
    for (const Index row : basis_rows) extent = std::max(extent, std::abs(data_->x(row, j)));
    drop(ones() + j, extent);
  }
}

LadPlane::Probe LadPlane::probe(Index row) const {
  if (data_->weights != nullptr && data_->weights[row] == 0.0) return {};
  double fitted = data_->intercept ? coefficients_[0] : 0.0;
  double size = std::abs(fitted);
  for (const Index j : design_->kept()) {
    const double term = data_->x(row, j) * coefficients_[ones() + j];
    fitted += term;
    size += std::abs(term);
  }
  return {size, std::abs(data_->y[row] - fitted), data_->y[row] == 0.0};
}

// Decimal data that tie do so only to some multiple of eps times the size of the plane's terms. The
// multiple is generous, unless real residuals are nearly as small. A few rows show both sizes.
void LadPlane::measure(const std::vector<Index>& basis_rows) {
  std::array<Probe, kSampledRows + kSampledBasisRows> probes;
  const Index n = data_->x.rows;
  for (Index i = 0; i < kSampledRows; ++i) probes[i] = probe((2 * i + 1) * n / (2 * kSampledRows));
  for (Index i = 0; i < std::min(kSampledBasisRows, static_cast<Index>(basis_rows.size())); ++i) {
    probes[kSampledRows + i] = probe(basis_rows[i]);
  }
  double largest = 0.0;
  for (const Probe& each : probes) largest = std::max(largest, each.size);
  // Where the response and the plane are both 0, the terms are rounding and say nothing.
  const auto end = std::remove_if(probes.begin(), probes.end(), [&](const Probe& each) {
    return each.size <= (each.at_zero ? 1e-9 * largest : 0.0);
  });
  // The median, by counting: for so few values that is quicker than any sort.
  double rounding = 0.0;
  for (auto each = probes.begin(); each != end; ++each) {
    Index smaller = 0;
    for (auto other = probes.begin(); other != end; ++other) {
      smaller += static_cast<Index>(other->size < each->size);
    }
    rounding =
        std::max(rounding, 2 * smaller <= end - probes.begin() ? kEpsilon * each->size : 0.0);
  }
  double least_gap = std::numeric_limits<double>::infinity();
  for (auto each = probes.begin(); each != end; ++each) {
    if (each->gap > 8.0 * std::max(rounding, kEpsilon * each->size))
      least_gap = std::min(least_gap, each->gap);
  }
  zero_ = std::clamp(1e-6 * least_gap, 8.0 * rounding, 4096.0 * rounding);
  cancels_ = rounding > 1e-11 * least_gap;
}

void LadPlane::residuals(MatrixView x, const double* y, Index first, Index count,
                         double* out) const {
  const double intercept = data_->intercept ? coefficients_[0] : 0.0;
  if (!cancels_) {
    if (x.cols > 0 && design_->rank() == data_->coefficient_count()) {
      const Combination slopes{x.data + first, x.rows, coefficients_.data() + ones(), x.cols};
      standardize_less(y + first, intercept, 1.0, slopes, 1.0, out, count);
      return;
    }
    standardize(y + first, intercept, 1.0, out, count);
    for (const Index j : design_->kept()) {
      add_scaled(-coefficients_[ones() + j], x.column(j) + first, out, count);
    }
    return;
  }
  std::array<double, RowBlocks::kRows> low;
  std::fill_n(low.begin(), count, data_->intercept ? -remainders_[0] : 0.0);
  std::fill_n(out, count, -intercept);
  add_scaled_compensated(1.0, y + first, out, low.data(), count);
  for (const Index j : design_->kept()) {
    add_scaled_compensated(-coefficients_[ones() + j], x.column(j) + first, out, low.data(), count);
    add_scaled(-remainders_[ones() + j], x.column(j) + first, low.data(), count);
  }
  add_scaled(1.0, low.data(), out, count);
}

}  // namespace qsrr
