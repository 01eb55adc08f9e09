#include "fit/nested_order.h"

#include <algorithm>
#include <utility>

#include "fit/weighted_quantile.h"

namespace qsrr {

void NestedOrder::arrange(const std::vector<double>& keys, Index least, double growth, Index most) {
  const auto n = static_cast<Index>(keys.size());
  levels_.clear();
  rows_.clear();
  positions_.assign(n, n);
  for (Index size = least; size <= most;
       size = static_cast<Index>(growth * static_cast<double>(size))) {
    levels_.push_back({size, 0.0});
  }
  if (levels_.empty()) return;
  std::vector<WeightedValue> items(n);
  for (Index i = 0; i < n; ++i) items[i] = {keys[i], 1.0, i};
  Index end = n;
  for (auto level = levels_.rbegin(); level != levels_.rend(); ++level) {
    end = weighted_quantile(items.data(), end, static_cast<double>(level->size + 1));
    level->radius = items[end].value;
  }
  for (Index at = 0; at < levels_.back().size; ++at) {
    rows_.push_back(items[at].row);
    positions_[items[at].row] = at;
  }
}

// Swaps with the row that is there. Both must be in the first level.
void NestedOrder::move_to(Index row, Index position) {
  const Index other = rows_[position];
  std::swap(rows_[position], rows_[positions_[row]]);
  std::swap(positions_[row], positions_[other]);
}

}  // namespace qsrr
