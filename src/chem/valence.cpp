#include "chem/valence.h"

#include "chem/elements.h"

namespace qsrr {
namespace {

// Moves one pair of electrons from the bond on to `acceptor`; a negative `pairs` moves it back.
void polarize(Molecule& molecule, Bond& bond, int acceptor, int pairs) {
  bond.order -= pairs;
  bond.stereo = BondStereo::none;
  molecule.atoms[acceptor].charge -= pairs;
  molecule.atoms[bond.other(acceptor)].charge += pairs;
}

// Rewrites the bond from `center` to an atom with no other neighbour and no hydrogen.
void normalize_terminal_bond(Molecule& molecule, int center, int tip, Bond& bond) {
  using namespace element;
  const Atom& middle = molecule.atoms[center];
  const Atom& end = molecule.atoms[tip];
  if (middle.element == N && middle.charge == 0 && end.charge == 0) {
    const int valence = molecule.valence(center);
    const bool oxide = end.element == O && bond.order == 2;
    const bool diazo = end.element == N && bond.order == 3;
    if (valence == 5 && (oxide || diazo)) polarize(molecule, bond, tip, 1);
    if (valence == 3 && end.element == C && bond.order == 2) {
      polarize(molecule, bond, center, -1);  // an isocyanide written as a carbene
    }
  } else if (middle.element > F && !is_metal(middle.element) && middle.charge > 0) {
    const bool chalcogen = end.element == O || end.element == S;
    if (chalcogen && end.charge == -1 && bond.order == 1) polarize(molecule, bond, tip, -1);
  }
}

// [X-][N+]#N becomes X=[N+]=[N-].
void normalize_diazonium_ylide(Molecule& molecule, int center) {
  const Atom& middle = molecule.atoms[center];
  if (middle.element != element::N || middle.charge != 1 || molecule.degree(center) != 2) return;
  for (int side = 0; side < 2; ++side) {
    const Neighbor& tip = molecule.neighbors(center)[side];
    const Neighbor& anion = molecule.neighbors(center)[1 - side];
    const Atom& end = molecule.atoms[tip.atom];
    if (end.element != element::N || end.charge != 0 || molecule.bonds[tip.bond].order != 3 ||
        molecule.atoms[anion.atom].charge != -1 || molecule.bonds[anion.bond].order != 1) {
      continue;
    }
    polarize(molecule, molecule.bonds[tip.bond], tip.atom, 1);
    polarize(molecule, molecule.bonds[anion.bond], anion.atom, -1);
  }
}

}  // namespace

int open_valence(const Atom& atom, int used) {
  if (atom.element == element::C && atom.charge == 0) return used < 4 ? 4 - used : 0;
  if (atom.element == kWildcard || is_metal(atom.element)) return 0;
  const int electrons = valence_electrons(atom.element) - atom.charge;
  const int shell = atom.element <= 2 ? 2 : 8;
  int valence = 2 * electrons <= shell ? electrons : shell - electrons;
  // SMILES lets nitrogen expand its octet, as in N(=O)=O, and no halogen.
  const bool expands =
      atom.element > element::F ? electrons < 7 : atom.element == element::N && atom.charge == 0;
  while (expands && valence < used && valence + 2 <= electrons) valence += 2;
  return valence > used ? valence - used : 0;
}

void normalize_groups(Molecule& molecule) {
  for (int center = 0; center < molecule.atom_count(); ++center) {
    if (molecule.atoms[center].element == element::C) continue;
    for (const Neighbor& step : molecule.neighbors(center)) {
      if (molecule.degree(step.atom) != 1 || molecule.atoms[step.atom].hydrogens != 0) continue;
      normalize_terminal_bond(molecule, center, step.atom, molecule.bonds[step.bond]);
    }
    normalize_diazonium_ylide(molecule, center);
  }
}

std::string describe_odd_valence(const Molecule& molecule, int index) {
  const Atom& atom = molecule.atoms[index];
  const int valence = molecule.valence(index);
  if (valence <= 1 || atom.element == kWildcard || is_metal(atom.element)) return {};
  int oxygens = 0;
  for (const Neighbor& step : molecule.neighbors(index)) {
    const int z = molecule.atoms[step.atom].element;
    if (is_metal(z)) return {};  // bonds to metals are drawn in too many ways to judge
    oxygens += z == element::O;
  }
  const int electrons = valence_electrons(atom.element) - atom.charge;
  const bool light_halogen = atom.element == element::Cl || atom.element == element::Br;
  const bool keeps_octet = atom.element <= element::F || (light_halogen && oxygens == 0);
  const bool hexacoordinate = !keeps_octet && valence == 6;
  const int most = keeps_octet && electrons > 4 ? 8 - electrons : electrons;
  if (valence <= most || hexacoordinate) return {};
  return std::string(element_symbol(atom.element)) + " with " + std::to_string(valence) + " bonds";
}

}  // namespace qsrr
