#ifndef QSRR_DESCRIPTORS_PATHS_H
#define QSRR_DESCRIPTORS_PATHS_H

// What is known of a molecule's self-avoiding paths. Each of these throws Undefined for a ring
// system with too many; the short paths of a fullerene are still few enough.

#include <vector>

#include "descriptors/context.h"

namespace qsrr {

// Sums over the paths of 1 to `longest` bonds.
struct PathCensus {
  PathCensus(Context& context, int longest);

  // By length, with a zero at index 0.
  std::vector<double> counts;
  std::vector<double> bond_order_products;
  // Of the product of 1 / sqrt(xi xj) along the path, for degrees and for distance sums.
  double randic_products = 0.0;
  double balaban_products = 0.0;
};

struct ShortPaths : PathCensus {
  static constexpr int kLongest = 10;

  explicit ShortPaths(Context& context) : PathCensus(context, kLongest) {}
};

struct AllPaths : PathCensus {
  explicit AllPaths(Context& context) : PathCensus(context, context.molecule().atom_count()) {}
};

// From the detour matrix, which holds the length of the longest path between two atoms.
struct Detours {
  explicit Detours(Context& context);

  std::vector<double> pair_counts;    // at each length
  std::vector<double> quotient_sums;  // for each atom, of distance / detour to the others
};

}  // namespace qsrr

#endif
