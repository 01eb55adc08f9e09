// What the molecule is made of, whatever its shape.

#include <algorithm>

#include "chem/elements.h"
#include "descriptors/electrotopology.h"
#include "descriptors/family.h"
#include "descriptors/graph.h"
#include "descriptors/weights.h"

namespace qsrr {
namespace {

template <typename Test>
auto count_atoms(Test test) {
  return [test](Context& context) { return sum_over(context.molecule().atoms, test); };
}

template <typename Term>
auto sum_bonds(Term term) {
  return [term](Context& context) { return sum_over(context.molecule().bonds, term); };
}

// A labelled atom weighs its mass number, which is within 0.1 of its mass.
double molecular_weight(Context& context) {
  constexpr double kDeuterium = 2.01;
  constexpr double kTritium = 3.02;
  const double hydrogen = rounded_mass(element::H);
  return sum_over(context.molecule().atoms, [hydrogen](const Atom& atom) {
    return (atom.isotope > 0 ? atom.isotope : rounded_mass(atom.element)) +
           hydrogen * (atom.hydrogens - atom.deuteriums - atom.tritiums) +
           kDeuterium * atom.deuteriums + kTritium * atom.tritiums;
  });
}

int total_bond_count(const Molecule& molecule) {
  return molecule.bond_count() + molecule.hydrogen_count();
}

// Turning a bond moves nothing but hydrogens and halogens unless both ends carry something else.
bool is_pivot(const Molecule& molecule, int atom) {
  int substituents = 0;
  for (const Neighbor& neighbor : molecule.neighbors(atom)) {
    if (molecule.bonds[neighbor.bond].order == 3) return false;
    substituents += is_halogen(molecule.atoms[neighbor.atom].element) ? 0 : 1;
  }
  return substituents > 1;
}

bool is_amide_bond(const Molecule& molecule, int carbon, int nitrogen) {
  if (molecule.atoms[carbon].element != element::C ||
      molecule.atoms[nitrogen].element != element::N || coordination(molecule, nitrogen) != 3) {
    return false;
  }
  const NeighborRange neighbors = molecule.neighbors(carbon);
  return std::any_of(neighbors.begin(), neighbors.end(), [&](const Neighbor& neighbor) {
    return molecule.atoms[neighbor.atom].element == element::O &&
           molecule.bonds[neighbor.bond].order == 2;
  });
}

double rotatable_bond_count(Context& context) {
  const Molecule& molecule = context.molecule();
  return sum_over(molecule.bonds, [&](const Bond& bond) {
    return bond.order == 1 && !bond.in_ring && is_pivot(molecule, bond.begin) &&
           is_pivot(molecule, bond.end) && !is_amide_bond(molecule, bond.begin, bond.end) &&
           !is_amide_bond(molecule, bond.end, bond.begin);
  });
}

void add_atom_counts(Family& family) {
  struct Counted {
    const char* name;
    const char* word;
    int element;
  };
  for (const Counted& counted : {Counted{"nC", "carbon", element::C},
                                 {"nN", "nitrogen", element::N},
                                 {"nO", "oxygen", element::O},
                                 {"nS", "sulfur", element::S},
                                 {"nP", "phosphorus", element::P},
                                 {"nF", "fluorine", element::F},
                                 {"nCL", "chlorine", element::Cl},
                                 {"nBR", "bromine", element::Br},
                                 {"nI", "iodine", element::I},
                                 {"nB", "boron", element::B},
                                 {"nSi", "silicon", element::Si}}) {
    family.add(counted.name, std::string("Number of ") + counted.word + " atoms",
               count_atoms([z = counted.element](const Atom& atom) { return atom.element == z; }));
  }
  family.add("nH", "Number of hydrogen atoms", count_atoms([](const Atom& atom) {
               return atom.hydrogens + (atom.element == element::H ? 1 : 0);
             }));
  family.add("nX", "Number of halogen atoms",
             count_atoms([](const Atom& atom) { return is_halogen(atom.element); }));
  family.add("nHet", "Number of atoms other than carbon and hydrogen",
             count_atoms([](const Atom& atom) {
               return atom.element != element::C && atom.element != element::H;
             }));
  family.add("nSK", "Number of non-hydrogen atoms",
             [](Context& context) { return context.molecule().atom_count(); });
  family.add("nAT", "Number of atoms, hydrogens included",
             [](Context& context) { return total_atom_count(context.molecule()); });
}

void add_bond_counts(Family& family) {
  const auto aromatic_bonds = sum_bonds([](const Bond& bond) { return bond.aromatic; });
  family.add("nBO", "Number of bonds between non-hydrogen atoms",
             [](Context& context) { return context.molecule().bond_count(); });
  family.add("nBT", "Number of bonds, those to hydrogen included",
             [](Context& context) { return total_bond_count(context.molecule()); });
  family.add("nDB", "Number of double bonds that are not aromatic",
             sum_bonds([](const Bond& bond) { return conventional_order(bond) == 2.0; }));
  family.add("nTB", "Number of triple bonds",
             sum_bonds([](const Bond& bond) { return conventional_order(bond) == 3.0; }));
  family.add("nAB", "Number of aromatic bonds", aromatic_bonds);
  family.add("nBM", "Number of double, triple and aromatic bonds",
             sum_bonds([](const Bond& bond) { return conventional_order(bond) > 1.0; }));
  family.add("SCBO", "Sum of the orders of the bonds between non-hydrogen atoms (aromatic = 1.5)",
             sum_bonds(conventional_order));
  family.add("ARR", "Fraction of the bonds between non-hydrogen atoms that are aromatic",
             [aromatic_bonds](Context& context) {
               return ratio_or_zero(aromatic_bonds(context), context.molecule().bond_count());
             });
  family.add("RBN",
             "Number of rotatable bonds (not amide C-N, next to a triple bond, or ending in "
             "only hydrogens and halogens)",
             rotatable_bond_count);
  family.add("RBF", "Fraction of all bonds that are rotatable", [](Context& context) {
    return ratio_or_zero(rotatable_bond_count(context), total_bond_count(context.molecule()));
  });
}

// DRAGON rounds the means (Mv, Mp, Me) to two decimals, which loses much of their spread, so
// these go by other names.
void add_property_sums(Family& family) {
  for (const Weight weight : {Weight::volume, Weight::polarizability, Weight::electronegativity}) {
    const std::string property = weight_name(weight) + " over all atoms, relative to carbon";
    family.add({{"S" + weight_letter(weight), "Sum of " + property},
                {"mean_" + weight_letter(weight),
                 "Mean " + property + " (unrounded M" + weight_letter(weight) + ")"}},
               [weight](Context& context, double* out) {
                 out[0] = sum_of(all_atom_weights(context.molecule(), weight));
                 out[1] = out[0] / total_atom_count(context.molecule());
               });
  }
  family.add(
      {{"Ss", "Sum of the Kier-Hall intrinsic states, which are high for exposed heteroatoms"},
       {"Ms", "Mean Kier-Hall intrinsic state of the non-hydrogen atoms"}},
      [](Context& context, double* out) {
        out[0] = sum_of(context.get<IntrinsicStates>().values);
        out[1] = out[0] / context.molecule().atom_count();
      });
}

}  // namespace

Family constitutional_family() {
  Family family("constitutional", 2, kHandbook);
  family.add("MW", "Molecular weight", molecular_weight);
  add_atom_counts(family);
  add_bond_counts(family);
  family.add("AMW", "Molecular weight divided by the number of atoms", [](Context& context) {
    return molecular_weight(context) / total_atom_count(context.molecule());
  });
  add_property_sums(family);
  return family;
}

}  // namespace qsrr
