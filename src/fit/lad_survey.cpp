#include "fit/lad_survey.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "core/random.h"
#include "kernels/columns.h"
#include "kernels/sweeps.h"
#include "kernels/vector.h"

namespace qsrr {
namespace {

constexpr Index kLeastSample = 400;
constexpr Index kRowsPerSampled = 64;
// Fewer sampled rows than this would place a window's edge too roughly.
constexpr double kLeastInWindow = 12.0;

}  // namespace

LadSurvey::LadSurvey(const Regression& data, const Design& design, const Execution& execution,
                     std::vector<double>& residuals)
    : data_(data),
      design_(design),
      execution_(execution),
      residuals_(residuals),
      blocks_(data.x.rows, design.rank()),
      ones_(RowBlocks::kRows, 1.0),
      squared_lengths_(design.leverage(data.x, execution)),
      length_(qsrr::typical_length(data, design.rank())) {
  choose_sample();
  for (const WeightedValue& item : sample_) {
    mean_mass_ += weight(item.row) * length(item.row);
  }
  mean_mass_ /= static_cast<double>(sample_.size());
}

// Evenly through the rows that matter, at random within each stride. Without an intercept a row can
// be all zeros, and no plane moves towards it.
void LadSurvey::choose_sample() {
  const bool all_matter = data_.intercept && data_.weights == nullptr;
  const auto matters = [&](Index row) {
    return static_cast<Index>(weight(row) > 0.0 &&
                              squared_lengths_[row] > 1e-12 * length_ * length_);
  };
  Index count = all_matter ? data_.x.rows : 0;
  for (Index row = 0; row < data_.x.rows && !all_matter; ++row) count += matters(row);
  active_rows_ = static_cast<double>(count);
  const Index stride = std::clamp<Index>(count / kLeastSample, 1, kRowsPerSampled);
  Random random(0, 0);
  sample_.reserve(count / stride);
  Index row = 0;
  Index passed = 0;
  for (Index first = 0; first + stride <= count; first += stride) {
    const Index wanted = first + random.below(stride);
    if (all_matter) {
      row = wanted;
    } else {
      for (; passed < wanted || matters(row) == 0; ++row) passed += matters(row);
    }
    sample_.push_back({0.0, 1.0, row});
  }
}

double LadSurvey::jitter(Index row) const {
  double term = 0.0;
  if (jitter_ > 0.0) add_jitter(jitter_, row, &term, 1);
  return term;
}

void LadSurvey::measure(const LadPlane& plane) {
  sweep(plane);
  if (jitter_ == 0.0) {
    jitter_ = choose_jitter(plane.zero());
    if (jitter_ > 0.0) sweep(plane);
  }
  for (WeightedValue& item : sample_) {
    item.value = std::abs(residuals_[item.row]) / length(item.row);
  }
}

void LadSurvey::sweep(const LadPlane& plane) {
  const Index k = design_.rank();
  const Index ones = data_.intercept ? 1 : 0;
  Matrix products(in_panels(k) + kPanelRows, blocks_.lanes());  // no two lanes share a cache line
  blocks_.for_each(execution_, [&](Index first, Index count, Index lane) {
    double* residuals = &residuals_[first];
    plane.residuals(data_.x, data_.y, first, count, residuals);
    if (jitter_ > 0.0) add_jitter(jitter_, first, residuals, count);
    std::array<double, RowBlocks::kRows> signs;
    signed_weights(residuals, weights(first), signs.data(), count);
    if (data_.intercept) products(0, lane) += column_sums(signs.data(), nullptr, count).total;
    for (Index j = ones; j < k; ++j) {
      const Index column = design_.kept()[j - ones];
      products(j, lane) +=
          centred_dot(data_.x.column(column) + first, design_.centre(column), signs.data(), count);
    }
  });
  std::vector<double> total(k, 0.0);
  for (Index lane = 0; lane < blocks_.lanes(); ++lane) {
    add_scaled(1.0, products.column(lane), total.data(), k);
  }
  pull_ = design_.whiten_products(std::move(total));
}

// Zero unless the sample shows many ties; then far above rounding and far below real residuals.
double LadSurvey::choose_jitter(double zero) {
  const auto size = [&](const WeightedValue& item) { return std::abs(residuals_[item.row]); };
  const auto ties = std::count_if(sample_.begin(), sample_.end(),
                                  [&](const WeightedValue& item) { return size(item) <= zero; });
  const auto sampled = static_cast<Index>(sample_.size());
  const double tied_rows = active_rows_ * static_cast<double>(ties) / static_cast<double>(sampled);
  if (ties < 4 || tied_rows < 4.0 * static_cast<double>(design_.rank())) return 0.0;
  tied_rows_ = tied_rows;
  if (ties == sampled) return zero > 0.0 ? 1e6 * zero : 1e-120;
  for (WeightedValue& item : sample_) item.value = size(item);
  const double rank = static_cast<double>(ties) + 0.05 * static_cast<double>(sampled - ties);
  const double small = sample_[weighted_quantile(sample_.data(), sampled, rank)].value;
  return std::max(1e-3 * small, 1e3 * zero);
}

// A crossed row takes about 2.5 from the pull, in units of one row along one axis. The window must
// be some 8 times as large as their number, since rows lie on both sides and tilt unequally.
double LadSurvey::rows_in_reach() const {
  const Index k = design_.rank();
  return 3.0 * std::sqrt(dot(pull_.data(), pull_.data(), k) * static_cast<double>(k)) / mean_mass_;
}

// Puts first the sampled rows that stand for about so many of the nearest, and returns the last.
Index LadSurvey::sort_sample(double rows) {
  const auto sampled = static_cast<double>(sample_.size());
  const double rank = std::min(std::max(rows * sampled / active_rows_, kLeastInWindow), sampled);
  return weighted_quantile(sample_.data(), static_cast<Index>(sample_.size()), rank);
}

// A little more than the distance of the last row, so that rounding does not shut out its copies.
double LadSurvey::radius(double rows) {
  return std::max(1.000001 * sample_[sort_sample(rows)].value, 1e-150);
}

double LadSurvey::curvature() {
  const double rows = jitter_ > 0.0 ? 0.6 * tied_rows_ : 0.2 * active_rows_;
  const Index edge = sort_sample(std::max(rows, 0.2 * rows_in_reach()));
  double mass = 0.0;
  for (Index i = 0; i <= edge; ++i) mass += weight(sample_[i].row) * length(sample_[i].row);
  const double share = static_cast<double>(sample_.size()) / active_rows_;
  return mass /
         (share * std::max(sample_[edge].value, 1e-150) * static_cast<double>(design_.rank()));
}

std::vector<Index> LadSurvey::pick(const std::function<void(Index, Index, double*)>& mark) const {
  std::vector<std::vector<Index>> lanes(blocks_.lanes());
  blocks_.for_each(execution_, [&](Index first, Index count, Index lane) {
    std::array<double, RowBlocks::kRows> margins;
    std::array<Index, RowBlocks::kRows> rows;
    mark(first, count, margins.data());
    const Index found = list_negative(margins.data(), first, count, rows.data());
    lanes[lane].insert(lanes[lane].end(), rows.begin(), rows.begin() + found);
  });
  for (Index lane = 1; lane < blocks_.lanes(); ++lane) {
    lanes[0].insert(lanes[0].end(), lanes[lane].begin(), lanes[lane].end());
  }
  return std::move(lanes[0]);
}

}  // namespace qsrr
