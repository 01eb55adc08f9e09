#ifndef QSRR_FIT_ROW_BLOCKS_H
#define QSRR_FIT_ROW_BLOCKS_H

#include <functional>

#include "core/matrix.h"
#include "core/parallel.h"

namespace qsrr {

// One pass over a tall matrix, in blocks that stay in the cache. The rows are dealt into lanes
// that depend on the shape alone, and a lane's blocks run in order, so sums kept by lane do not
// depend on the number of threads.
class RowBlocks {
 public:
  // In a full block. At a power of two, its columns would fight for the same cache lines.
  static constexpr Index kRows = 224;

  RowBlocks(Index rows, Index cols);

  Index lanes() const { return lanes_; }
  // The threads worth starting for a pass of this size.
  Execution limit(const Execution& execution) const;
  void for_each(const Execution& execution,
                const std::function<void(Index first, Index count, Index lane)>& body) const;

 private:
  Index rows_;
  Index cols_;
  Index lanes_;
};

}  // namespace qsrr

#endif
