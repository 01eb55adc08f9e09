#ifndef QSRR_SEARCH_LEADERBOARD_H
#define QSRR_SEARCH_LEADERBOARD_H

#include <atomic>
#include <mutex>
#include <vector>

#include "core/matrix.h"
#include "search/pool.h"
#include "search/rules.h"

namespace qsrr {

struct Ranked {
  double loss;
  std::vector<Index> columns;  // of x, ascending

  // Of two subsets with one loss, the one with the earlier columns is better.
  bool operator<(const Ranked& other) const {
    return loss != other.loss ? loss < other.loss : columns < other.columns;
  }
};

// The best subsets offered so far, by any thread. The order of the offers does not matter.
class Leaderboard {
 public:
  Leaderboard(const Pool& pool, Index keep) : pool_(pool), keep_(keep) {}

  // No subset with a greater loss can enter.
  double cutoff() const { return cutoff_.load(std::memory_order_relaxed); }

  void offer(const Subset& subset, double loss);

  // Best first. Not while other threads make offers.
  const std::vector<Ranked>& ranking() const { return ranking_; }

 private:
  const Pool& pool_;
  Index keep_;
  std::vector<Ranked> ranking_;
  std::atomic<double> cutoff_{kNoLoss};
  std::mutex mutex_;
};

}  // namespace qsrr

#endif
