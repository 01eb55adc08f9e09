#ifndef QSRR_KERNELS_PAIR_SCAN_H
#define QSRR_KERNELS_PAIR_SCAN_H

// The innermost loop of the exact least-squares search, in single precision.

#include "core/matrix.h"

namespace qsrr {

// Arrays over the candidates, `stride` apart, which may be read up to kPadding past `count`.
struct PairScan {
  const float* correlations;  // array a - first: those of candidate a with every candidate
  const float* loadings;      // `depth` arrays
  const float* roots;         // huge past `count`
  const Index* partners;      // candidate a is paired with those from partners[a] on
  Index depth;
  Index count;
  Index stride;
};

// The first a in [first, last) with a partner b such that, allowing for rounding,
// |correlation(a, b) - loadings(a) . loadings(b)| >= roots[a] roots[b]; or `last`.
// No candidate's loadings may be longer than 1.
Index find_promising_pair(const PairScan& scan, Index first, Index last);

}  // namespace qsrr

#endif
