#include "fit/row_blocks.h"

#include <algorithm>

namespace qsrr {
namespace {

constexpr Index kMostLanes = 16;
constexpr Index kLeastCellsInLane = 100000;
// A lane may keep a cols x cols matrix, which must stay small beside its share of the data.
constexpr Index kLeastRowsByColumn = 8;
// The multiplications that a lane does between two polls, if a row costs cols^2.
constexpr Index kWorkInRound = 20000000;

}  // namespace

RowBlocks::RowBlocks(Index rows, Index cols)
    : rows_(rows),
      cols_(std::max<Index>(cols, 1)),
      lanes_(std::clamp<Index>(
          std::min(rows * cols_ / kLeastCellsInLane, rows / (kLeastRowsByColumn * cols_)), 1,
          kMostLanes)) {}

Execution RowBlocks::limit(const Execution& execution) const {
  return {lanes_ > 1 ? execution.threads : 1, {}};
}

void RowBlocks::for_each(const Execution& execution,
                         const std::function<void(Index, Index, Index)>& body) const {
  const Index blocks = (rows_ + kRows - 1) / kRows;
  const Index in_lane = (blocks + lanes_ - 1) / lanes_;
  const Index in_round = std::max<Index>(1, kWorkInRound / (kRows * cols_ * cols_));
  for (Index done = 0; done < in_lane; done += in_round) {
    if (done > 0 && execution.poll) {
      execution.poll(static_cast<double>(done) / static_cast<double>(in_lane));
    }
    const auto run_lane = [&](Index lane, int /*thread*/) {
      const Index end = std::min(blocks, lane * in_lane + std::min(in_lane, done + in_round));
      for (Index block = lane * in_lane + done; block < end; ++block) {
        body(block * kRows, std::min(kRows, rows_ - block * kRows), lane);
      }
    };
    if (lanes_ == 1) {
      run_lane(0, 0);
    } else {
      parallel_for(lanes_, limit(execution), run_lane);
    }
  }
}

}  // namespace qsrr
