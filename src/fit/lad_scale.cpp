#include "fit/lad_scale.h"

#include <algorithm>
#include <cmath>

namespace qsrr {
namespace {

// The rows on the plane, among those of the simplex.
Index count_zeros(const LadSimplex& simplex) {
  const PanelVector& residuals = simplex.residuals();
  return static_cast<Index>(simplex.point().size()) +
         std::count_if(residuals.begin(), residuals.end(), is_tied);
}

}  // namespace

double LadMedians::size(Index row) const {
  const LadRows& rows = problem_.rows();
  return std::abs(problem_.residual(row)) * rows.weights[row] / rows.lengths[row];
}

LadMedians::LadMedians(const LadProblem& problem) : problem_(problem) {
  const LadRows& rows = problem.rows();
  const Index n = rows.count();
  std::vector<double> sizes;
  sizes.reserve(n);
  for (Index i = 0; i < n; ++i) {
    weighted_rows_ += rows.weights[i] > 0.0 ? 1 : 0;
    typical_weight_ += rows.weights[i] / static_cast<double>(n);
    if (size(i) > 0.0) sizes.push_back(size(i));
  }
  const auto count = static_cast<Index>(sizes.size());
  zeros_ = weighted_rows_ - count;
  if (count > 0) {
    first_rank_ = std::max<Index>(0, count / 2 - 2);
    const auto first = sizes.begin() + first_rank_;
    const auto last = sizes.begin() + std::min(count, first_rank_ + 4);
    std::nth_element(sizes.begin(), first, sizes.end());
    std::partial_sort(first, last, sizes.end());
    middle_.assign(first, last);
    median_ = sizes[count / 2];
  }

  // A move of length d changes a row's size by at most d times its weight.
  std::vector<double>& keys = sizes;
  keys.resize(n);
  for (Index i = 0; i < n; ++i) {
    keys[i] = rows.weights[i] > 0.0
                  ? std::abs(size(i) - median_) / std::max(rows.weights[i], typical_weight_)
                  : kAside;
  }
  order_.arrange(keys, kPanelRows, 1.5);
  rows_.gather(rows, order_.rows.data(), n);
  positions_.resize(n);
  below_.resize(order_.levels.size());
  Index below = 0;
  auto level = static_cast<Index>(below_.size()) - 1;
  for (Index at = n - 1; at >= 0; --at) {
    const Index row = order_.rows[at];
    positions_[row] = at;
    rows_.y[at] = rows.weights[row] > 0.0 ? problem.residual(row) / rows.lengths[row] : kAside;
    below += rows.weights[row] > 0.0 && size(row) < median_ ? 1 : 0;
    if (level >= 0 && at == order_.levels[level].size) below_[level--] = below;
  }
}

double LadMedians::after(const LadRefits::Refit& refit, Index deleted, Scratch& scratch) const {
  if (refit.distance == 0.0) return without_move(deleted);
  const Index zeros = count_zeros(refit.simplex);
  if (zeros >= weighted_rows_ - 1) return 0.0;
  for (std::size_t level = 0; level < order_.levels.size(); ++level) {
    const auto [count, radius] = order_.levels[level];
    if (radius < 1.15 * refit.distance) continue;
    const bool was_below = positions_[deleted] >= count && size(deleted) < median_;
    const double median =
        among(count, below_[level] - (was_below ? 1 : 0), zeros, refit, deleted, scratch);
    if (median >= 0.0) return median;
  }
  return among(rows_.count(), 0, zeros, refit, deleted, scratch);
}

double LadMedians::without_move(Index deleted) const {
  const double gone = size(deleted);
  const Index count = weighted_rows_ - zeros_ - (gone > 0.0 ? 1 : 0);
  if (count == 0) return 0.0;
  const auto at_rank = [&](Index rank) {
    const double value = middle_[rank - first_rank_];
    return gone > 0.0 && gone <= value ? middle_[rank + 1 - first_rank_] : value;
  };
  return 0.5 * (at_rank((count - 1) / 2) + at_rank(count / 2));
}

// Negative if the first `count` rows cannot prove where the median is.
double LadMedians::among(Index count, Index below, Index zeros, const LadRefits::Refit& refit,
                         Index deleted, Scratch& scratch) const {
  const Index others = weighted_rows_ - 1 - zeros;
  const Index low_rank = zeros + (others - 1) / 2 - below;
  const Index high_rank = zeros + others / 2 - below;
  if (low_rank < 0 || high_rank >= count) return -1.0;
  if (static_cast<Index>(scratch.sizes.size()) < count) {
    scratch.changes.resize(in_panels(count));
    scratch.sizes.resize(count);
  }
  rows_.z.times(refit.move.data(), count, scratch.changes);
  WeightedValue* sizes = scratch.sizes.data();
  for (Index at = 0; at < count; ++at) {
    const double weight = rows_.weights[at];
    sizes[at] = {weight > 0.0 ? std::abs(rows_.y[at] - scratch.changes[at]) * weight : kAside, 1.0,
                 at};
  }
  if (positions_[deleted] < count) sizes[positions_[deleted]].value = kAside;
  weighted_quantile(sizes, count, static_cast<double>(high_rank + 1));
  const double high = sizes[high_rank].value;
  double low = low_rank < high_rank ? 0.0 : high;
  for (Index at = 0; at < high_rank && low_rank < high_rank; ++at)
    low = std::max(low, sizes[at].value);
  if (count < rows_.count()) {
    const auto level =
        std::find_if(order_.levels.begin(), order_.levels.end(),
                     [&](const NestedOrder::Level& each) { return each.size == count; });
    const double clear = (level->radius - refit.distance) * typical_weight_;
    if (low < median_ - clear || high > median_ + clear) return -1.0;
  }
  return 0.5 * (low + high);
}

}  // namespace qsrr
