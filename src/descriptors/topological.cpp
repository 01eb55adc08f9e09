// Indices of branching, shape and electron distribution that rest on the atoms' degrees.

#include <algorithm>
#include <array>
#include <cmath>

#include "chem/elements.h"
#include "descriptors/electrotopology.h"
#include "descriptors/family.h"
#include "descriptors/graph.h"
#include "descriptors/paths.h"

namespace qsrr {
namespace {

double square(double x) { return x * x; }

void zagreb_indices(const Molecule& molecule, const std::vector<double>& degrees, double* out) {
  out[0] = sum_over(degrees, square);
  out[1] = sum_over_bonds(molecule, degrees, [](double both) { return both; });
}

void narumi_indices(Context& context, double* out) {
  const auto& degrees = context.get<Degrees>().values;
  const double atoms = context.molecule().atom_count();
  out[0] = sum_over(degrees, [](double degree) { return std::log(degree); });
  out[1] = atoms / sum_over(degrees, [](double degree) { return 1.0 / degree; });
  out[2] = std::exp(out[0] / atoms);
  out[3] = ratio_or_zero(1.0, std::sqrt(out[0]));
}

void add_degree_indices(Family& family) {
  family.add("Ram", "Ramification: the number of branches on the skeleton", [](Context& context) {
    return sum_over(context.get<Degrees>().values,
                    [](double degree) { return std::max(degree - 2.0, 0.0); });
  });
  family.add({{"ZM1", "First Zagreb index: sum of squared atom degrees"},
              {"ZM2", "Second Zagreb index: sum over bonds of the product of atom degrees"},
              {"Qindex", "Quadratic index: branching and rings, 0 for a chain"}},
             [](Context& context, double* out) {
               zagreb_indices(context.molecule(), context.get<Degrees>().values, out);
               out[2] = 3.0 - 2.0 * context.molecule().atom_count() + out[0] / 2.0;
             });
  family.add(
      {{"ZM1V", "First Zagreb index of valence degrees: high for N, O and F"},
       {"ZM2V", "Second Zagreb index of valence degrees: high for multiple and polar bonds"}},
      [](Context& context, double* out) {
        zagreb_indices(context.molecule(), context.get<ValenceDegrees>().scaled, out);
      });
  family.add({{"SNar", "Narumi's simple index: log of the product of atom degrees"},
              {"HNar", "Narumi's harmonic index: harmonic mean of atom degrees"},
              {"GNar", "Narumi's geometric index: geometric mean of atom degrees"},
              {"Xt", "Total structure connectivity: inverse square root of SNar"}},
             narumi_indices);
  family.add("Dz", "Pogliani index: sum over non-hydrogen atoms of valence electrons over period",
             [](Context& context) {
               const auto& electrons = context.get<ValenceDegrees>().simple;
               double sum = 0.0;
               for (std::size_t i = 0; i < electrons.size(); ++i) {
                 const Atom& atom = context.molecule().atoms[i];
                 sum += (electrons[i] + atom.hydrogens) / element_period(atom.element);
               }
               return sum;
             });
}

// Kier's covalent radii in angstroms, and Pauling's for elements that his table lacks. As in
// DRAGON, the coordination number stands for the hybridisation, so pyrrole's nitrogen is sp3.
double covalent_radius(int z, int neighbors) {
  using namespace element;
  struct Entry {
    int element;
    int fewest_neighbors;
    double radius;
  };
  constexpr int Ge = 32;
  constexpr int Sn = 50;
  static constexpr std::array<Entry, 22> table = {
      {{C, 4, 0.77},  {C, 3, 0.67},  {C, 0, 0.60},  {N, 3, 0.74}, {N, 2, 0.62}, {N, 0, 0.55},
       {O, 2, 0.74},  {O, 0, 0.62},  {S, 2, 1.04},  {S, 0, 0.94}, {P, 3, 1.10}, {P, 0, 1.00},
       {F, 0, 0.72},  {Cl, 0, 0.99}, {Br, 0, 1.14}, {I, 0, 1.33}, {B, 0, 0.88}, {Si, 0, 1.17},
       {Ge, 0, 1.22}, {As, 0, 1.21}, {Se, 0, 1.17}, {Sn, 0, 1.40}}};
  for (const Entry& entry : table) {
    if (entry.element == z && neighbors >= entry.fewest_neighbors) return entry.radius;
  }
  throw Undefined("No Kier radius is tabulated for " + std::string(element_symbol(z)) + ".");
}

// The molecule's size beyond that of as many sp3 carbons.
double kier_alpha(const Molecule& molecule) {
  double alpha = 0.0;
  for (int i = 0; i < molecule.atom_count(); ++i) {
    alpha += covalent_radius(molecule.atoms[i].element, coordination(molecule, i)) /
                 covalent_radius(element::C, 4) -
             1.0;
  }
  return alpha;
}

void kier_shape_indices(Context& context, double* out) {
  const int atoms = context.molecule().atom_count();
  const double alpha = kier_alpha(context.molecule());
  const double size = atoms + alpha;
  const auto& paths = context.get<ShortPaths>().counts;
  const auto kappa = [&](int length, double extremes) {
    return paths[length] > 0.0 ? extremes / square(paths[length] + alpha) : 0.0;
  };
  out[0] = kappa(1, size * square(size - 1.0));
  out[1] = kappa(2, (size - 1.0) * square(size - 2.0));
  out[2] = kappa(
      3, atoms % 2 == 1 ? (size - 1.0) * square(size - 3.0) : (size - 3.0) * square(size - 2.0));
  // Kier's values for skeletons too short to have the paths.
  if (atoms == 2) out[1] = 1.0;
  if (atoms == 2 || atoms == 3) out[2] = atoms == 2 ? 1.45 : 2.0;
  out[3] = out[0] * out[1] / atoms;
}

// Atoms count as equivalent when their E-states agree to three decimals.
double kier_symmetry(Context& context) {
  std::vector<double> states = context.get<ElectrotopologicalStates>().values;
  for (double& state : states) state = std::rint(1000.0 * drop_noise(state));
  return context.molecule().atom_count() * class_entropy(std::move(states));
}

// How many atoms go at each round of cutting off the chain ends; what remains counts as one.
std::vector<double> pruning_partition(const Molecule& molecule, std::vector<double> degrees) {
  std::vector<int> ends;
  for (int i = 0; i < molecule.atom_count(); ++i) {
    if (degrees[i] == 1.0) ends.push_back(i);
  }
  std::vector<double> partition;
  while (!ends.empty()) {
    partition.push_back(static_cast<double>(ends.size()));
    std::vector<int> next;
    for (const int end : ends) degrees[end] = 0.0;
    for (const int end : ends) {
      for (const Neighbor& neighbor : molecule.neighbors(end)) {
        if (--degrees[neighbor.atom] == 1.0) next.push_back(neighbor.atom);
      }
    }
    next.erase(std::remove_if(next.begin(), next.end(), [&](int i) { return degrees[i] != 1.0; }),
               next.end());
    ends = std::move(next);
  }
  if (!partition.empty() && sum_of(partition) < molecule.atom_count()) partition.push_back(1.0);
  return partition;
}

void centric_indices(Context& context, double* out) {
  const double atoms = context.molecule().atom_count();
  const auto partition = pruning_partition(context.molecule(), context.get<Degrees>().values);
  out[0] = sum_over(partition, square);
  out[1] =
      sum_over(partition, [atoms](double cut) { return cut / atoms * std::log2(atoms / cut); });
}

void electrotopological_indices(Context& context, double* out) {
  const auto& states = context.get<ElectrotopologicalStates>();
  for (const double shift : states.perturbations) {
    out[0] = std::max(out[0], -shift);
    out[1] = std::max(out[1], shift);
    out[2] += std::abs(shift);
  }
  out[3] =
      balaban_factor(context.molecule()) *
      sum_over(context.molecule().bonds, [&](const Bond& bond) {
        return 1.0 / std::sqrt(1.0 + std::exp(states.values[bond.begin] + states.values[bond.end]));
      });
}

}  // namespace

Family topological_family() {
  Family family("topological", 2, kHandbook);
  add_degree_indices(family);
  family.add({{"S1K", "Kier's first shape index: size, discounted for rings"},
              {"S2K", "Kier's second shape index: high for chains, low for branched skeletons"},
              {"S3K", "Kier's third shape index: high when branches lie at the ends"},
              {"PHI", "Kier's flexibility index"}},
             kier_shape_indices);
  family.add("S0K", "Kier's symmetry index: high when few atoms are equivalent", kier_symmetry);
  family.add(
      {{"MAXDN", "Largest fall in an atom's E-state caused by the others: an electron-poor site"},
       {"MAXDP", "Largest rise in an atom's E-state caused by the others: an electron-rich site"},
       {"DELS", "Total shift of E-states between atoms: a measure of polarity"},
       {"TIE", "Balaban-type index of E-states"}},
      electrotopological_indices);
  family.add({{"BAC", "Balaban's centric index: high for many short branches"},
              {"Lop", "Lopping centric index: high for long side chains"}},
             centric_indices);
  return family;
}

}  // namespace qsrr
