#ifndef QSRR_DESCRIPTORS_DISTANCES_H
#define QSRR_DESCRIPTORS_DISTANCES_H

#include <vector>

#include "descriptors/context.h"

namespace qsrr {

// Distances in bonds between the atoms of the hydrogen-depleted graph.
class Distances {
 public:
  explicit Distances(Context& context);

  int operator()(int i, int j) const { return values_[i * size + j]; }
  const int* row(int i) const { return values_.data() + i * size; }

  int size;
  int diameter = 0;
  double wiener = 0.0;              // the sum over pairs
  std::vector<double> sums;         // of each row
  std::vector<int> eccentricities;  // the largest of each row
  std::vector<double> pair_counts;  // at each distance from 0 (none) to the diameter

 private:
  std::vector<int> values_;
};

}  // namespace qsrr

#endif
