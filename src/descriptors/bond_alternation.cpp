#include <algorithm>
#include <cmath>
#include <numeric>

#include "chem/elements.h"
#include "descriptors/conformer.h"
#include "descriptors/family.h"

namespace qsrr {
namespace {

// The harmonic oscillator model's length of a fully delocalised bond, and its stiffness.
struct Oscillator {
  int lighter;
  int heavier;
  double length;
  double stiffness;
};

constexpr Oscillator kOscillators[] = {
    {element::C, element::C, 1.388, 257.7},  {element::C, element::N, 1.334, 93.52},
    {element::C, element::O, 1.265, 157.38}, {element::C, element::P, 1.698, 118.91},
    {element::C, element::S, 1.677, 94.09},  {element::N, element::N, 1.309, 130.33},
    {element::N, element::O, 1.248, 57.21}};

// The aromatic bonds, the single bonds between two unsaturated atoms, and the double bonds that
// those link.
std::vector<char> find_conjugated_bonds(const Molecule& molecule) {
  std::vector<char> unsaturated(molecule.atoms.size()), linked(molecule.atoms.size());
  for (const Bond& bond : molecule.bonds) {
    if (bond.aromatic || bond.order == 2) unsaturated[bond.begin] = unsaturated[bond.end] = true;
  }
  for (const Bond& bond : molecule.bonds) {
    if (bond.order == 1 && unsaturated[bond.begin] && unsaturated[bond.end]) {
      linked[bond.begin] = linked[bond.end] = true;
    }
  }
  std::vector<char> conjugated;
  for (const Bond& bond : molecule.bonds) {
    const int linked_ends = linked[bond.begin] + linked[bond.end];
    conjugated.push_back(bond.aromatic || linked_ends >= (bond.order == 2 ? 1 : 2));
  }
  return conjugated;
}

void compute_oscillator_indices(Context& context, double* out) {
  const Molecule& molecule = context.molecule();
  const Matrix& distances = context.get<Conformer>().distances;
  const std::vector<char> conjugated = find_conjugated_bonds(molecule);
  int count = 0;
  for (int b = 0; b < molecule.bond_count(); ++b) {
    const Bond& bond = molecule.bonds[b];
    const auto [lighter, heavier] =
        std::minmax(molecule.atoms[bond.begin].element, molecule.atoms[bond.end].element);
    for (const Oscillator& model : kOscillators) {
      if (!conjugated[b] || model.lighter != lighter || model.heavier != heavier) continue;
      const double strain = distances(bond.begin, bond.end) - model.length;
      out[1] += 1.0 - model.stiffness * strain * strain;
      ++count;
    }
  }
  if (count > 0) out[0] = out[1] / count;
}

void compute_aromatic_lengths(Context& context, double* out) {
  std::vector<double> lengths;
  for (const Bond& bond : context.molecule().bonds) {
    if (bond.aromatic) lengths.push_back(context.get<Conformer>().distances(bond.begin, bond.end));
  }
  if (lengths.empty()) return;
  const double mean =
      std::accumulate(lengths.begin(), lengths.end(), 0.0) / static_cast<double>(lengths.size());
  double squares = 0.0;
  for (const double length : lengths) squares += (length - mean) * (length - mean);
  out[0] = *std::max_element(lengths.begin(), lengths.end());
  out[1] = 1.0 - std::sqrt(squares) / mean;
}

}  // namespace

Family bond_alternation_family() {
  Family family("bond_alternation", 3, "Krygowski (1993), J. Chem. Inf. Comput. Sci. 33, 70");
  family.add(
      {{"HOMA",
        "harmonic oscillator model of aromaticity: mean over conjugated bonds, 0 without any"},
       {"HOMT", "harmonic oscillator model of aromaticity: sum over conjugated bonds"}},
      compute_oscillator_indices);
  family.cite(kHandbook);
  family.add({{"RCI", "ring current index: length of the longest aromatic bond, 0 without any"},
              {"AROM", "evenness of the aromatic bond lengths, 0 without any"}},
             compute_aromatic_lengths);
  return family;
}

}  // namespace qsrr
