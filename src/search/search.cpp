#include "search/search.h"

#include <algorithm>
#include <utility>

#include "search/island.h"
#include "search/work.h"

namespace qsrr {
namespace {

// Seeding an exact search is worth this share of its work.
constexpr double kSeedingShare = 0.02;

// As many as the budget can keep busy, because a few short runs are worse than one long one.
Index island_count(const Problem& problem, Index size, double budget) {
  const double child = child_work(problem.pool.count(), size) +
                       score_work(problem.pool.data().x.rows, size, problem.rules);
  const double children = budget / child;
  return children >= 8000.0 ? 8 : children >= 2000.0 ? 4 : 2;
}

Index patience(const Pool& pool, Index size) {
  const Index free = pool.count() - pool.forced_count();
  return std::max<Index>(free, 50) * std::max<Index>(size - pool.forced_count(), 4) / 4;
}

}  // namespace

bool Plan::reuses_correlations() const {
  if (methods.front() == Method::stepwise) return direction == Direction::backward;
  return sizes.back() > 1;
}

Search::Search(const Problem& problem, Plan plan)
    : problem_(problem),
      plan_(std::move(plan)),
      boards_(plan_.sizes.size()),
      finished_(plan_.sizes.size(), false) {
  for (std::size_t i = 0; i < plan_.sizes.size(); ++i) {
    // With nothing to choose there is nothing to evolve.
    const Index size = plan_.sizes[i];
    if (size <= problem.pool.forced_count() || size > problem.pool.count()) {
      plan_.methods[i] = Method::exact;
    }
  }
  for (const Index i : positions_of(Method::exact)) total_work_ += exact_work_at(i);
  for (const Index i : positions_of(Method::genetic)) total_work_ += genetic_work_at(i);
}

std::vector<Index> Search::positions_of(Method method) const {
  std::vector<Index> positions;
  for (Index i = 0; i < static_cast<Index>(plan_.sizes.size()); ++i) {
    if (plan_.methods[i] == method) positions.push_back(i);
  }
  return positions;
}

double Search::exact_work_at(Index position) const {
  const Pool& pool = problem_.pool;
  return exact_work(pool.data().x.rows, pool.count(), plan_.sizes[position], pool.forced_count(),
                    problem_.rules);
}

// A guess, for the progress bar.
double Search::genetic_work_at(Index position) const {
  const Pool& pool = problem_.pool;
  const Index size = plan_.sizes[position];
  const double child =
      child_work(pool.count(), size) + 0.1 * score_work(pool.data().x.rows, size, problem_.rules);
  return std::min(plan_.budget, 12.0 * static_cast<double>(patience(pool, size)) * child);
}

// The heuristics come first, so that an interrupt finds something at every size.
void Search::run(const Execution& execution) {
  if (problem_.response.length == 0.0) {
    finished_.assign(finished_.size(), true);
    return;
  }
  Pacer pacer(execution);
  const std::vector<Index> exact = positions_of(Method::exact);
  for (const Index i : exact) boards_[i].emplace_back(problem_.pool, plan_.keep);
  seed_exact(exact, pacer);
  walk_stepwise(positions_of(Method::stepwise), pacer);
  evolve(positions_of(Method::genetic), pacer);
  for (const Index i : exact) {
    pacer.begin_stage(exact_work_at(i) / total_work_);
    search_exactly(problem_, plan_.sizes[i], plan_.shard, boards_[i].front(), pacer);
    finished_[i] = true;
  }
}

void Search::seed_exact(const std::vector<Index>& positions, Pacer& pacer) {
  const Pool& pool = problem_.pool;
  for (const Index i : positions) {
    const Index size = plan_.sizes[i];
    if (size < pool.forced_count() + 2 || size > pool.count()) continue;
    Island island(problem_, size, Random(0, 0));
    island.begin(size, {kSeedingShare * exact_work_at(i), patience(pool, size)},
                 boards_[i].front());
    while (island.step()) pacer.poll(0.0);
  }
}

void Search::evolve(const std::vector<Index>& positions, Pacer& pacer) {
  if (positions.empty()) return;
  const Index most_size = plan_.sizes[positions.back()];
  const Index count = island_count(problem_, most_size, plan_.budget);
  std::deque<Island> islands;
  for (Index number = plan_.shard.index; number < count; number += plan_.shard.count) {
    islands.emplace_back(problem_, most_size, Random(plan_.seed, number));
  }
  const auto lanes = static_cast<Index>(islands.size());
  for (const Index i : positions) {
    const Index size = plan_.sizes[i];
    const Effort effort{plan_.budget / static_cast<double>(count), patience(problem_.pool, size)};
    for (Island& island : islands) {
      island.begin(size, effort, boards_[i].emplace_back(problem_.pool, plan_.keep));
    }
    double done = 0.0;
    const auto fraction = [&] {
      double sum = 0.0;
      for (const Island& island : islands) sum += island.fraction_done();
      return done = std::max(done, sum / static_cast<double>(lanes));
    };
    pacer.begin_stage(genetic_work_at(i) / total_work_);
    pacer.run_in_turns(
        lanes, [&](Index lane) { return islands[lane].step(); }, fraction);
    finished_[i] = true;
  }
}

void Search::walk_stepwise(const std::vector<Index>& positions, Pacer& pacer) {
  if (positions.empty()) return;
  const Index count = problem_.pool.count();
  std::vector<Leaderboard*> by_size(count + 1, nullptr);
  for (const Index i : positions) {
    by_size[plan_.sizes[i]] = &boards_[i].emplace_back(problem_.pool, plan_.keep);
  }
  StepwiseOptions options{plan_.direction, plan_.sizes[positions.front()],
                          plan_.sizes[positions.back()], nullptr};
  options.report = [&](const Subset& subset, double loss) {
    const auto size = static_cast<double>(subset.size());
    pacer.poll(plan_.direction == Direction::backward
                   ? 1.0 - size / static_cast<double>(count)
                   : size / static_cast<double>(options.most_size + 1));
    Leaderboard* board = by_size[subset.size()];
    if (board == nullptr) return 0.0;
    board->offer(subset, loss);
    return board->cutoff();
  };
  pacer.begin_stage(total_work_ > 1.0 ? 0.0 : 1.0);
  if (plan_.shard.index == 0) search_stepwise(problem_, options);
  for (const Index i : positions) finished_[i] = true;
}

std::vector<std::vector<std::vector<Index>>> screen_responses(const Pool& pool,
                                                              MatrixView responses, Rules rules,
                                                              const std::vector<Index>& sizes,
                                                              const Execution& execution) {
  rules.estimator = Estimator::ols;
  rules.criterion = Criterion::fit;
  std::vector<std::vector<std::vector<Index>>> subsets(responses.cols);
  parallel_for(responses.cols, execution, [&](Index r, int /*thread*/) {
    subsets[r].resize(sizes.size());
    const Response response(pool, responses.column(r));
    if (response.length == 0.0) return;
    std::deque<Leaderboard> boards;
    while (static_cast<Index>(boards.size()) <= std::max(sizes.back(), pool.forced_count())) {
      boards.emplace_back(pool, 1);
    }
    const auto report = [&](const Subset& subset, double loss) {
      boards[subset.size()].offer(subset, loss);
      return 0.0;
    };
    search_stepwise({pool, response, rules}, {Direction::forward, 1, sizes.back(), report});
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      for (const Ranked& best : boards[sizes[i]].ranking()) subsets[r][i] = best.columns;
    }
  });
  return subsets;
}

}  // namespace qsrr
