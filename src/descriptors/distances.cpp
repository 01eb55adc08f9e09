#include "descriptors/distances.h"

#include <algorithm>

namespace qsrr {

Distances::Distances(Context& context)
    : size(context.molecule().atom_count()),
      sums(size),
      eccentricities(size),
      pair_counts(size),
      values_(static_cast<std::size_t>(size) * size, -1) {
  const Molecule& molecule = context.molecule();
  std::vector<int> queue(size);
  for (int source = 0; source < size; ++source) {
    int* distance = values_.data() + source * size;
    distance[source] = 0;
    queue[0] = source;
    for (int head = 0, tail = 1; head < tail; ++head) {
      const int next = distance[queue[head]] + 1;
      for (const Neighbor& neighbor : molecule.neighbors(queue[head])) {
        if (distance[neighbor.atom] >= 0) continue;
        distance[neighbor.atom] = next;
        queue[tail++] = neighbor.atom;
        sums[source] += next;
        pair_counts[next] += 0.5;
        eccentricities[source] = next;
      }
    }
    wiener += sums[source] / 2.0;
    diameter = std::max(diameter, eccentricities[source]);
  }
  pair_counts.resize(diameter + 1);
}

}  // namespace qsrr
