#include "search/breeder.h"

#include <algorithm>
#include <numeric>

namespace qsrr {
namespace {

constexpr Index kCarefulTries = 24;

bool holds(const Subset& subset, Index column) {
  return std::find(subset.begin(), subset.end(), column) != subset.end();
}

}  // namespace

Breeder::Breeder(const Problem& problem, Tableau& tableau, Scorer& scorer, Random& random)
    : pool_(problem.pool),
      tableau_(tableau),
      scorer_(scorer),
      random_(random),
      careful_(problem.rules.limits_k()) {}

Index Breeder::draw_column() {
  if (deck_.empty()) {
    deck_.resize(pool_.count() - pool_.forced_count());
    std::iota(deck_.begin(), deck_.end(), pool_.forced_count());
    random_.shuffle(deck_);
  }
  const Index column = deck_.back();
  deck_.pop_back();
  return column;
}

bool Breeder::from_nothing(Index size) {
  Subset start = pool_.forced();
  const Index drawn = std::min<Index>(size - pool_.forced_count(), 2);
  for (Index i = 0; i < drawn; ++i) start.push_back(draw_column());
  return grow(start, drawn, size);
}

bool Breeder::from_smaller(const Subset& subset, Index size) { return grow(subset, 0, size); }

// The child has what its parents share and some of the rest, less a few columns, plus a random one.
bool Breeder::from_parents(const Subset& mother, const Subset& father) {
  const auto size = static_cast<Index>(mother.size());
  const Index forced = pool_.forced_count();
  Subset genes;
  Subset others;
  for (Index i = forced; i < size; ++i) {
    (holds(father, mother[i]) ? genes : others).push_back(mother[i]);
    if (!holds(mother, father[i])) others.push_back(father[i]);
  }
  random_.shuffle(others);
  genes.insert(genes.end(), others.begin(), others.begin() + others.size() / 2);
  random_.shuffle(genes);
  const Index lost = 1 + random_.below(std::min<Index>(size - forced, 4));
  Subset start = pool_.forced();
  start.push_back(draw_column());
  start.insert(start.end(), genes.begin(), genes.end() - lost);
  return grow(start, 1, size);
}

bool Breeder::take_first_allowed(const std::vector<Move>& moves) {
  const auto move = std::find_if(moves.begin(), moves.end(), [this](const Move& candidate) {
    if (!careful_) return true;
    Subset subset = tableau_.members();
    candidate.apply_to(subset);
    return scorer_.allows(subset);
  });
  if (move != moves.end()) tableau_.apply(*move);
  return move != moves.end();
}

// The `held` columns after the forced ones stay in until the others have adapted to them. Many
// descriptors are of use only beside a partner, and would be swapped out before it came.
bool Breeder::grow(const Subset& start, Index held, Index size) {
  tableau_.assign(start);
  while (tableau_.size() < size) {
    const std::vector<Move> moves = tableau_.additions({careful_ ? kCarefulTries : 1});
    if (moves.empty()) return false;
    if (!take_first_allowed(moves)) tableau_.apply(moves.front());
  }
  if (held > 0) descend(pool_.forced_count() + held);
  descend(pool_.forced_count());
  return true;
}

void Breeder::descend(Index locked) {
  // Rounding could make a cycle of swaps look like progress.
  const Index most_steps = 4 * tableau_.size();
  for (Index step = 0; step < most_steps; ++step) {
    const double below = tableau_.rss() * (1.0 - 1e-9) - 1e-13;
    if (!take_first_allowed(tableau_.swaps({careful_ ? kCarefulTries : 1, below, locked}))) return;
  }
}

}  // namespace qsrr
