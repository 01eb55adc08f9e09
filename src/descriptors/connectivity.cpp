// Connectivity (chi) indices: sums over paths of a product of one factor from each atom.

#include <array>
#include <cmath>

#include "chem/elements.h"
#include "descriptors/electrotopology.h"
#include "descriptors/family.h"
#include "descriptors/graph.h"
#include "descriptors/path_walker.h"

namespace qsrr {
namespace {

constexpr int kHighestOrder = 5;

// One number for each kind of index.
enum Kind : std::uint8_t { kCount, kSimple, kValence, kSolvation, kKinds };
using ByKind = std::array<double, kKinds>;

double inverse_root(double degree) { return ratio_or_zero(1.0, std::sqrt(degree)); }

// Fluorine is too small to add to dispersion forces, so the solvation index leaves it out.
double solvation_factor(const Molecule& molecule, int atom) {
  if (molecule.atoms[atom].element == element::F) return 0.0;
  const double degree = sum_over(molecule.neighbors(atom), [&](const Neighbor& neighbor) {
    return molecule.atoms[neighbor.atom].element != element::F;
  });
  return element_period(molecule.atoms[atom].element) / 2.0 * inverse_root(degree);
}

struct ChiSums {
  explicit ChiSums(Context& context) {
    const Molecule& molecule = context.molecule();
    const auto& valence_degrees = context.get<ValenceDegrees>().scaled;
    std::vector<ByKind> factors(molecule.atoms.size());
    for (int i = 0; i < molecule.atom_count(); ++i) {
      factors[i] = {1.0, inverse_root(molecule.degree(i)), inverse_root(valence_degrees[i]),
                    solvation_factor(molecule, i)};
    }
    PathWalker walker(molecule);
    for (int start = 0; start < molecule.atom_count(); ++start) {
      for (int kind = 0; kind < kKinds; ++kind) by_order[0][kind] += factors[start][kind];
      walker.walk(start, factors[start], [&](ByKind& product, const Neighbor& step, int length) {
        for (int kind = 0; kind < kKinds; ++kind) {
          product[kind] *= factors[step.atom][kind];
          by_order[length][kind] += 0.5 * product[kind];  // met from both ends
        }
        return length < kHighestOrder;
      });
    }
  }

  std::array<ByKind, kHighestOrder + 1> by_order{};
};

void add_orders(Family& family, const std::string& name, const std::string& description, Kind kind,
                bool averaged) {
  family.add(numbered(name, description, 0, kHighestOrder),
             [kind, averaged](Context& context, double* out) {
               for (const ByKind& sums : context.get<ChiSums>().by_order) {
                 *out++ = averaged ? ratio_or_zero(sums[kind], sums[kCount]) : sums[kind];
               }
             });
}

double modified_randic(Context& context) {
  const Molecule& molecule = context.molecule();
  return sum_over(molecule.bonds, [&](const Bond& bond) {
    return (molecule.atoms[bond.begin].element + molecule.atoms[bond.end].element) / 2.0 *
           inverse_root(molecule.degree(bond.begin) * molecule.degree(bond.end));
  });
}

}  // namespace

Family connectivity_family() {
  Family family("connectivity", 2, kHandbook);
  add_orders(family, "X#", "Connectivity index of order #: size, discounted for branching", kSimple,
             false);
  add_orders(family, "X#sol",
             "Solvation connectivity index of order #: size, with more weight for larger atoms",
             kSolvation, false);
  add_orders(
      family, "X#v",
      "Valence connectivity index of order #: size, discounted for lone pairs and multiple bonds",
      kValence, false);
  family.add("XMOD", "Modified Randic index: bond connectivity weighted by atomic numbers",
             modified_randic);
  family.add(
      "RDCHI",
      "Randic-type index of reciprocal distance sums: grows with size, falls with compactness",
      [](Context& context) {
        return randic_sum(context.molecule(), context.get<ReciprocalDistanceSums>().values);
      });
  family.add("RDSQ", "Bond sum of reciprocal distance sums: grows with size and compactness",
             [](Context& context) {
               return sum_over_bonds(context.molecule(),
                                     context.get<ReciprocalDistanceSums>().values,
                                     [](double both) { return std::sqrt(both); });
             });
  add_orders(family, "X#A", "Connectivity index of order # per path: low for branched skeletons",
             kSimple, true);
  add_orders(family, "X#Av", "Valence connectivity index of order # per path", kValence, true);
  family.add("BLI", "Kier's benzene-likeness: valence connectivity per bond, relative to benzene",
             [](Context& context) {
               const ByKind& bonds = context.get<ChiSums>().by_order[1];
               return 3.0 * ratio_or_zero(bonds[kValence], bonds[kCount]);
             });
  return family;
}

}  // namespace qsrr
