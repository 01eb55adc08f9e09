// Rings. As in DRAGON, a ring of a given size is any circuit, so naphthalene has one of ten atoms.

#include <algorithm>

#include "chem/elements.h"
#include "descriptors/family.h"
#include "descriptors/graph.h"
#include "descriptors/path_walker.h"
#include "descriptors/paths.h"

namespace qsrr {
namespace {

constexpr int kSmallest = 3;
constexpr int kLargest = 12;

// Calls found(size, sum of `values` over its atoms) twice, once each way round, for each circuit
// of up to `largest` atoms.
template <typename Found>
void find_circuits(const Molecule& molecule, const std::vector<double>& values, int largest,
                   const Found& found) {
  PathWalker walker(molecule);
  for (int first = 0; first < molecule.atom_count(); ++first) {
    if (!molecule.atoms[first].in_ring) continue;
    walker.walk(first, values[first], [&](double& sum, const Neighbor& step, int length) {
      if (step.atom < first || !molecule.bonds[step.bond].in_ring) return false;
      sum += values[step.atom];
      if (length > 1 && molecule.bond_between(step.atom, first) >= 0) found(length + 1, sum);
      return length + 1 < largest;
    });
  }
}

void count_circuits_by_size(Context& context, double* out) {
  find_circuits(context.molecule(), context.get<Degrees>().values, kLargest,
                [out](int size, double) { out[size - kSmallest] += 0.5; });
}

double count_circuits(Context& context) {
  double count = 0.0;
  find_circuits(context.molecule(), context.get<Degrees>().values, context.molecule().atom_count(),
                [&count](int, double) { count += 0.5; });
  return count;
}

void distance_detour_ring_indices(Context& context, double* out) {
  find_circuits(context.molecule(), context.get<Detours>().quotient_sums, kLargest,
                [out](int size, double sum) { out[size - kSmallest] += 0.5 * sum; });
}

double benzene_ring_count(Context& context) {
  const Molecule& molecule = context.molecule();
  return sum_over(molecule.rings, [&](const Ring& ring) {
    return ring.aromatic && ring.size() == 6 &&
           std::all_of(ring.atoms.begin(), ring.atoms.end(),
                       [&](int atom) { return molecule.atoms[atom].element == element::C; });
  });
}

}  // namespace

Family ring_counts_family() {
  Family family("rings", 2, kHandbook);
  family.add("nCIC", "Number of rings (the cyclomatic number)",
             [](Context& context) { return cyclomatic_number(context.molecule()); });
  family.add("nBnz", "Number of benzene rings", benzene_ring_count);
  family.add(numbered("nR##", "Number of #-membered rings, outlines of fused rings included",
                      kSmallest, kLargest),
             count_circuits_by_size);
  family.add("nCIR", "Number of circuits: rings and all outlines of fused rings", count_circuits);
  family.add(
      numbered("D/Dr##",
               "Shortest over longest path lengths, summed from the atoms of #-membered rings",
               kSmallest, kLargest),
      distance_detour_ring_indices);
  return family;
}

}  // namespace qsrr
