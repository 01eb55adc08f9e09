#ifndef QSRR_SEARCH_EXACT_H
#define QSRR_SEARCH_EXACT_H

#include "core/matrix.h"
#include "search/leaderboard.h"
#include "search/pacer.h"
#include "search/scorer.h"

namespace qsrr {

// One of `count` disjoint shares of a search, which together make the whole.
struct Shard {
  Index index = 0;
  Index count = 1;
};

// Offers the leaderboard every allowed subset of `size` in the shard that could enter it. Good
// subsets already on it make this quicker. Throws an Error if the subsets are too many to number.
void search_exactly(const Problem& problem, Index size, const Shard& shard, Leaderboard& board,
                    Pacer& pacer);

}  // namespace qsrr

#endif
