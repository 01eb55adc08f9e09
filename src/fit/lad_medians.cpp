#include "fit/lad_medians.h"

#include <algorithm>
#include <cmath>

namespace qsrr {
namespace {

Index count_on_plane(const LadSimplex& simplex) {
  auto count = static_cast<Index>(simplex.point().size());
  for (const double residual : simplex.residuals()) count += static_cast<Index>(is_tied(residual));
  return count;
}

}  // namespace

LadMedians::LadMedians(const LadProblem& problem)
    : problem_(problem), residuals_(problem.simplex().residuals()), sizes_(problem.rows().count()) {
  const LadRows& rows = problem.rows();
  for (Index i = 0; i < rows.count(); ++i) {
    if (residuals_[i] == kAside || is_tied(residuals_[i])) residuals_[i] = 0.0;
    sizes_[i] = std::abs(residuals_[i]) * rows.weights[i];
    nonzero_ += static_cast<Index>(sizes_[i] > 0.0);
    typical_weight_ += rows.weights[i];
  }
  typical_weight_ /= static_cast<double>(rows.count());
  if (nonzero_ > 0) find_middle();
  gather_nearest();
}

void LadMedians::find_middle() {
  std::vector<WeightedValue> items;
  items.reserve(nonzero_);
  for (const double size : sizes_) {
    if (size > 0.0) items.push_back({size, 1.0, 0});
  }
  first_rank_ = std::max<Index>(0, nonzero_ / 2 - 2);
  const auto first = items.begin() + first_rank_;
  const auto last = items.begin() + std::min(nonzero_, first_rank_ + 4);
  weighted_quantile(items.data(), nonzero_, static_cast<double>(first_rank_ + 1));
  std::partial_sort(first, last, items.end(), [](const WeightedValue& a, const WeightedValue& b) {
    return a.value < b.value;
  });
  for (auto item = first; item != last; ++item) middle_.push_back(item->value);
  median_ = middle_[nonzero_ / 2 - first_rank_];
}

// A move of length d changes a row's size by at most d times its weight.
void LadMedians::gather_nearest() {
  const LadRows& rows = problem_.rows();
  const Index n = rows.count();
  std::vector<double> keys(n);
  Index below = 0;
  for (Index i = 0; i < n; ++i) {
    keys[i] = std::abs(sizes_[i] - median_) / std::max(rows.weights[i], typical_weight_);
    below += static_cast<Index>(sizes_[i] < median_);
  }
  order_.arrange(keys, 8, 1.4, std::max(std::min<Index>(n / 2, 4000), n / 8));
  nearest_.gather(rows, order_.rows().data(), static_cast<Index>(order_.rows().size()));
  Index at = 0;
  for (const NestedOrder::Level& level : order_.levels()) {
    for (; at < level.size; ++at) {
      nearest_.y[at] = residuals_[order_.rows()[at]];
      below -= static_cast<Index>(sizes_[order_.rows()[at]] < median_);
    }
    below_.push_back(below);
  }
}

double LadMedians::after(const LadRefits::Refit& refit, Index deleted, Scratch& scratch) const {
  if (refit.distance == 0.0) return without_move(deleted);
  const Index n = problem_.rows().count();
  const Index zeros = count_on_plane(refit.simplex);
  const Index others = n - 1 - zeros;
  if (others <= 0) return 0.0;
  const Middle<Index> ranks{zeros + (others - 1) / 2, zeros + others / 2};
  const Index position = order_.position(deleted);
  for (std::size_t level = 0; level < below_.size(); ++level) {
    const auto [count, radius] = order_.levels()[level];
    // No row outside the level can now be within this of the old median.
    const double clear = (radius - refit.distance) * typical_weight_;
    if (clear < 0.25 * refit.distance * typical_weight_) continue;
    const Index below =
        below_[level] - static_cast<Index>(position >= count && sizes_[deleted] < median_);
    if (ranks.low < below || ranks.high >= below + count) continue;
    const auto [low, high] = select(nearest_, nearest_.y, count, position,
                                    {ranks.low - below, ranks.high - below}, refit.move, scratch);
    if (low >= median_ - clear && high <= median_ + clear) return 0.5 * (low + high);
  }
  const auto [low, high] =
      select(problem_.rows(), residuals_, n, deleted, ranks, refit.move, scratch);
  return 0.5 * (low + high);
}

double LadMedians::without_move(Index deleted) const {
  const double gone = sizes_[deleted];
  const Index count = nonzero_ - static_cast<Index>(gone > 0.0);
  if (count == 0) return 0.0;
  const auto at_rank = [&](Index rank) {
    const double value = middle_[rank - first_rank_];
    return gone > 0.0 && gone <= value ? middle_[rank + 1 - first_rank_] : value;
  };
  return 0.5 * (at_rank((count - 1) / 2) + at_rank(count / 2));
}

// Among the first `count` rows, after the move.
LadMedians::Middle<double> LadMedians::select(const LadRows& rows, const PanelVector& residuals,
                                              Index count, Index deleted, Middle<Index> ranks,
                                              const std::vector<double>& move, Scratch& scratch) {
  if (static_cast<Index>(scratch.sizes.size()) < count) {
    scratch.changes.resize(in_panels(count));
    scratch.sizes.resize(count);
  }
  rows.z.times(move.data(), count, scratch.changes);
  WeightedValue* sizes = scratch.sizes.data();
  for (Index at = 0; at < count; ++at) {
    sizes[at] = {std::abs(residuals[at] - scratch.changes[at]) * rows.weights[at], 1.0, at};
  }
  if (deleted < count) sizes[deleted].value = kAside;
  weighted_quantile(sizes, count, static_cast<double>(ranks.high + 1));
  const double high = sizes[ranks.high].value;
  if (ranks.low == ranks.high) return {high, high};
  double low = 0.0;
  for (Index at = 0; at < ranks.high; ++at) low = std::max(low, sizes[at].value);
  return {low, high};
}

}  // namespace qsrr
