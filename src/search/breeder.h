#ifndef QSRR_SEARCH_BREEDER_H
#define QSRR_SEARCH_BREEDER_H

#include <vector>

#include "core/matrix.h"
#include "core/random.h"
#include "search/scorer.h"
#include "search/tableau.h"

namespace qsrr {

// Makes the children of a genetic search in a tableau, and improves them there by least squares
// until no swap of one column helps. That costs no pass over the rows.
class Breeder {
 public:
  // The other three must outlive it.
  Breeder(const Problem& problem, Tableau& tableau, Scorer& scorer, Random& random);

  // Each leaves the child in the tableau, and returns false if it could not be given `size`.
  bool from_nothing(Index size);
  bool from_smaller(const Subset& subset, Index size);
  bool from_parents(const Subset& mother, const Subset& father);

  // From now on, check that each step leads to an allowed subset.
  void be_careful() { careful_ = true; }

 private:
  Index draw_column();
  bool take_first_allowed(const std::vector<Move>& moves);
  bool grow(const Subset& start, Index held, Index size);
  void descend(Index locked);

  const Pool& pool_;
  Tableau& tableau_;
  Scorer& scorer_;
  Random& random_;
  bool careful_;
  std::vector<Index> deck_;  // the columns yet to be drawn, so that each gets its turn
};

}  // namespace qsrr

#endif
