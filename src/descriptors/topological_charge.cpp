// Galvez's charge indices, from the matrix M = A Q: A is the adjacency matrix, and Q holds the
// reciprocal squared distances. A pair of atoms contributes |Mij - Mji|.

#include <algorithm>
#include <cmath>

#include "descriptors/distances.h"
#include "descriptors/family.h"
#include "descriptors/graph.h"

namespace qsrr {
namespace {

constexpr int kLongestChargePath = 10;

void charge_indices(Context& context, double* out) {
  const Molecule& molecule = context.molecule();
  const auto& distances = context.get<Distances>();
  std::vector<double> inverse_squares(distances.diameter + 1);
  for (int d = 1; d <= distances.diameter; ++d) inverse_squares[d] = 1.0 / (d * d);
  const auto galvez = [&](int i, int j) {
    return sum_over(molecule.neighbors(i), [&](const Neighbor& neighbor) {
      return inverse_squares[distances(j, neighbor.atom)];
    });
  };
  for (int i = 0; i < distances.size; ++i) {
    for (int j = 0; j < i; ++j) {
      const int order = distances(i, j);
      if (order <= kLongestChargePath) out[order - 1] += std::abs(galvez(i, j) - galvez(j, i));
    }
  }
  double* means = out + kLongestChargePath;
  for (int order = 1; order <= std::min(distances.diameter, kLongestChargePath); ++order) {
    out[order - 1] = drop_noise(out[order - 1]);
    means[order - 1] = out[order - 1] / distances.pair_counts[order];
    means[kLongestChargePath] += means[order - 1];
  }
}

}  // namespace

Family topological_charge_family() {
  Family family("topological_charge", 2, kHandbook);
  std::vector<Label> labels =
      numbered("GGI#",
               "Galvez charge index: unevenness of branching between atoms at bond distance #", 1,
               kLongestChargePath) +
      numbered("JGI#", "Galvez charge index per pair of atoms at bond distance #", 1,
               kLongestChargePath);
  labels.push_back({"JGT", "Global Galvez charge index: the sum of JGI1 to JGI10"});
  family.add(labels, charge_indices);
  return family;
}

}  // namespace qsrr
