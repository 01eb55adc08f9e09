#ifndef QSRR_FIT_NESTED_ORDER_H
#define QSRR_FIT_NESTED_ORDER_H

#include <vector>

#include "core/matrix.h"

namespace qsrr {

// The rows with the smallest keys, ordered just enough that they come first at each of a geometric
// series of sizes. It takes linear time.
class NestedOrder {
 public:
  struct Level {
    Index size;
    double radius;  // the least key beyond the first `size` rows
  };

  // The sizes start at `least` and do not exceed `most`, which is less than the number of keys.
  void arrange(const std::vector<double>& keys, Index least, double growth, Index most);

  const std::vector<Level>& levels() const { return levels_; }
  // Those of the last level.
  const std::vector<Index>& rows() const { return rows_; }
  // Where a row stands in rows(), or the number of keys if it is not there.
  Index position(Index row) const { return positions_[row]; }
  void move_to(Index row, Index position);

 private:
  std::vector<Level> levels_;
  std::vector<Index> rows_;
  std::vector<Index> positions_;
};

}  // namespace qsrr

#endif
