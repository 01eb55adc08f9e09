#ifndef QSRR_SEARCH_SEARCH_H
#define QSRR_SEARCH_SEARCH_H

#include <cstdint>
#include <deque>
#include <vector>

#include "core/matrix.h"
#include "core/parallel.h"
#include "search/exact.h"
#include "search/leaderboard.h"
#include "search/scorer.h"
#include "search/stepwise.h"

namespace qsrr {

enum class Method { exact, genetic, stepwise };

struct Plan {
  std::vector<Index> sizes;     // ascending
  std::vector<Method> methods;  // one for each size
  Direction direction = Direction::forward;
  Index keep = 1;
  double budget = 0.0;  // the most work for the genetic search at one size
  std::uint64_t seed = 0;
  Shard shard;  // of the exact subsets and of the populations; stepwise runs in the first

  // Whether it needs more than a few columns of the candidates' correlations.
  bool reuses_correlations() const;
};

// Runs a plan. If the execution's poll throws, what was found until then can still be read.
class Search {
 public:
  Search(const Problem& problem, Plan plan);

  void run(const Execution& execution);

  // Each takes a position in the plan's sizes. There is a ranking for each population of a genetic
  // search, and otherwise one.
  const std::deque<Leaderboard>& boards(Index position) const { return boards_[position]; }
  bool finished(Index position) const { return finished_[position]; }

 private:
  std::vector<Index> positions_of(Method method) const;
  double exact_work_at(Index position) const;
  double genetic_work_at(Index position) const;
  void evolve(const std::vector<Index>& positions, Pacer& pacer);
  void seed_exact(const std::vector<Index>& positions, Pacer& pacer);
  void walk_stepwise(const std::vector<Index>& positions, Pacer& pacer);

  Problem problem_;
  Plan plan_;
  std::vector<std::deque<Leaderboard>> boards_;
  std::vector<bool> finished_;
  double total_work_ = 1.0;
};

// Forward selection by least squares for each column of `responses`: element [r][i] is the subset
// of sizes[i], as ascending columns of x, or empty if none was allowed.
std::vector<std::vector<std::vector<Index>>> screen_responses(const Pool& pool,
                                                              MatrixView responses, Rules rules,
                                                              const std::vector<Index>& sizes,
                                                              const Execution& execution);

}  // namespace qsrr

#endif
