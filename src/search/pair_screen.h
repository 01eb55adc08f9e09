#ifndef QSRR_SEARCH_PAIR_SCREEN_H
#define QSRR_SEARCH_PAIR_SCREEN_H

#include <vector>

#include "core/matrix.h"
#include "search/pool.h"
#include "search/prefix.h"

namespace qsrr {

// Dismisses, without a division, the pairs of columns that cannot complete a prefix.
//
// Let the residual sum of squares have to fall by x, and let the prefix leave two candidates the
// covariances D, and c with the response. They fail just when D - c c' / x is positive definite.
// So c / sqrt(x) acts as one more loading, and the test is |off-diagonal| < root x root.
class PairScreen {
 public:
  PairScreen(const Pool& pool, Index most_size);

  // For the candidates from `first` on.
  void prepare(const Prefix& prefix, Index first, double cutoff);
  // The first column in [first, last) that may reach the cutoff with a later one, or `last`.
  Index find(Index first, Index last);

 private:
  void compute_block(Index first, Index last);

  const Pool& pool_;
  Index depth_ = 0;
  std::vector<float> loadings_;
  std::vector<float> roots_;
  // Where the pool stores no correlations: those of a range of candidates with all later ones.
  Index block_begin_ = 0;
  Index block_end_ = 0;
  std::vector<double> block_;
  std::vector<float> rough_block_;
};

}  // namespace qsrr

#endif
