#ifndef QSRR_FIT_NESTED_ORDER_H
#define QSRR_FIT_NESTED_ORDER_H

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/matrix.h"

namespace qsrr {

// Rows ordered just enough that those with the smallest keys come first at each of a geometric
// series of sizes. It takes linear time.
struct NestedOrder {
  struct Level {
    Index size;
    double radius;  // the least key beyond the first `size` rows
  };

  std::vector<Index> rows;
  std::vector<Level> levels;  // ascending; none holds over half of the rows

  void arrange(const std::vector<double>& keys, Index least_size, double growth) {
    const auto n = static_cast<Index>(keys.size());
    rows.resize(n);
    std::iota(rows.begin(), rows.end(), 0);
    levels.clear();
    for (Index size = least_size; 2 * size <= n;
         size = static_cast<Index>(growth * static_cast<double>(size))) {
      levels.push_back({size, 0.0});
    }
    const auto is_less = [&](Index a, Index b) { return keys[a] < keys[b]; };
    Index end = n;
    for (auto level = levels.rbegin(); level != levels.rend(); ++level) {
      std::nth_element(rows.begin(), rows.begin() + level->size, rows.begin() + end, is_less);
      level->radius = keys[rows[level->size]];
      end = level->size;
    }
  }
};

}  // namespace qsrr

#endif
