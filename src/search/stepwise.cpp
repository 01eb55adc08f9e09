#include "search/stepwise.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

#include "search/tableau.h"

namespace qsrr {
namespace {

// How far a tableau's sum of squares may be from the true one.
constexpr double kDrift = 1e-7;

struct Step {
  Move move;
  double loss;
};

class Stepper {
 public:
  Stepper(const Problem& problem, const StepwiseOptions& options, Index most_size, double most_vif)
      : problem_(problem),
        options_(options),
        tableau_(problem.pool, problem.response, most_size, most_vif),
        scorer_(problem, most_size),
        best_(most_size + 1, kNoLoss) {}

  void go_forward() {
    record(scorer_.score(tableau_.members(), kNoLoss));
    while (tableau_.size() < options_.most_size) {
      const std::optional<Step> step = best_addition();
      if (!step) return;
      take(*step);
      while (options_.direction == Direction::both && improve_by_removal()) continue;
    }
  }

  void go_backward() {
    const Index forced = problem_.pool.forced_count();
    Subset all(problem_.pool.count());
    std::iota(all.begin(), all.end(), 0);
    tableau_.assign(all);
    record(scorer_.score(tableau_.members(), kNoLoss));
    while (tableau_.size() > std::max(options_.least_size, forced)) {
      const std::optional<Step> step = best_removal();
      take(step ? *step : Step{way_out(), kNoLoss});
    }
  }

 private:
  // Least squares can stop at the first move whose fit alone is too poor.
  bool is_hopeless(const Move& move, double cutoff) const {
    return problem_.rules.estimator == Estimator::ols && move.rss > cutoff + kDrift;
  }

  // Ties go to the subset with the earlier columns of the table.
  bool comes_first(const Move& a, const Move& b) const {
    const Pool& pool = problem_.pool;
    if (a.column != Move::kNone) return pool.origin(a.column) < pool.origin(b.column);
    return pool.origin(tableau_.members()[a.slot]) > pool.origin(tableau_.members()[b.slot]);
  }

  std::optional<Step> best_of(const std::vector<Move>& moves) {
    std::optional<Step> best;
    double cutoff = kNoLoss;
    Subset subset;
    unsettled_below_.reset();
    for (const Move& move : moves) {
      if (is_hopeless(move, cutoff)) return best;
      subset = tableau_.members();
      move.apply_to(subset);
      const double loss = scorer_.score(subset, cutoff);
      const double wanted = options_.report(subset, loss);
      if (loss == kNoLoss) continue;
      if (!best || loss < best->loss || (loss == best->loss && comes_first(move, best->move))) {
        best = {move, loss};
      }
      cutoff = std::max(best->loss, wanted);
    }
    unsettled_below_ = cutoff;
    return best;
  }

  // A short list of the most promising columns usually settles it, and spares sorting them all.
  std::optional<Step> best_addition() {
    constexpr Index kShortList = 8;
    const Index all = problem_.pool.count();
    if (problem_.rules.estimator == Estimator::lad) return best_of(tableau_.additions({all}));
    const std::optional<Step> step = best_of(tableau_.additions({kShortList}));
    if (!unsettled_below_) return step;
    return best_of(tableau_.additions({all, *unsettled_below_ + kDrift}));
  }

  // Where the losses themselves come cheaply, they rank the moves in place of the fits.
  std::optional<Step> best_removal() {
    std::vector<Move> moves = tableau_.removals(problem_.pool.forced_count());
    const std::vector<double> losses = scorer_.losses_after_removals(tableau_.members());
    if (!losses.empty()) {
      for (Move& move : moves) move.rss = losses[move.slot];
      std::stable_sort(moves.begin(), moves.end(),
                       [](const Move& a, const Move& b) { return a.rss < b.rss; });
      while (!moves.empty() && moves.back().rss == kNoLoss) moves.pop_back();
    }
    return best_of(moves);
  }

  bool improve_by_removal() {
    const std::optional<Step> step = best_removal();
    if (!step || tableau_.size() == 1 || step->loss >= best_[tableau_.size() - 1]) return false;
    take(*step);
    return true;
  }

  // When no smaller subset is allowed yet: the most collinear column if that is limited, else the
  // one that least squares misses least.
  Move way_out() const {
    const std::vector<Move> moves = tableau_.removals(problem_.pool.forced_count());
    if (!problem_.rules.limits_vif() && !problem_.rules.limits_k()) return moves.front();
    return *std::max_element(moves.begin(), moves.end(), [this](const Move& a, const Move& b) {
      return tableau_.vif(a.slot) < tableau_.vif(b.slot);
    });
  }

  void take(const Step& step) {
    tableau_.apply(step.move);
    record(step.loss);
  }

  void record(double loss) {
    options_.report(tableau_.members(), loss);
    best_[tableau_.size()] = std::min(best_[tableau_.size()], loss);
  }

  const Problem& problem_;
  const StepwiseOptions& options_;
  Tableau tableau_;
  Scorer scorer_;
  std::vector<double> best_;  // the least loss on the path at each size
  // If best_of() ran out of moves, the sum of squares below which another could still matter.
  std::optional<double> unsettled_below_;
};

}  // namespace

void search_stepwise(const Problem& problem, const StepwiseOptions& options) {
  if (options.direction == Direction::backward) {
    Stepper(problem, options, problem.pool.count(), kNoLoss).go_backward();
  } else {
    const Index most_size = std::max(options.most_size, problem.pool.forced_count());
    Stepper(problem, options, most_size, problem.rules.most_vif).go_forward();
  }
}

}  // namespace qsrr
