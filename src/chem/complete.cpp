#include "chem/complete.h"

#include <algorithm>

#include "chem/edit.h"
#include "chem/elements.h"
#include "chem/kekulize.h"
#include "chem/rings.h"
#include "chem/stereo.h"
#include "chem/valence.h"

namespace qsrr {
namespace {

int used_valence(const Molecule& molecule, int atom) {
  return molecule.valence(atom) + (molecule.atoms[atom].hydrogens == kUnstatedHydrogens);
}

void replace_aromatic_bonds(Molecule& molecule) {
  std::vector<char> needy(molecule.atoms.size()), usable(molecule.bonds.size());
  for (int i = 0; i < molecule.atom_count(); ++i) {
    const Atom& atom = molecule.atoms[i];
    if (!atom.aromatic || open_valence(atom, used_valence(molecule, i)) == 0) continue;
    // A heteroatom between explicit single bonds, as in -n-, takes a hydrogen instead.
    needy[i] = atom.element == element::C;
    for (const Neighbor& step : molecule.neighbors(i))
      needy[i] |= molecule.bonds[step.bond].aromatic;
  }
  for (int b = 0; b < molecule.bond_count(); ++b) {
    const Bond& bond = molecule.bonds[b];
    usable[b] = bond.aromatic;
    // An atom that was written with its double bond needs no other, whatever room it has.
    if (bond.order > 1 && bond.in_ring) needy[bond.begin] = needy[bond.end] = false;
  }
  const int unpaired = kekulize(molecule, needy, usable);
  if (unpaired >= 0) throw KekuleError(unpaired);
  for (Atom& atom : molecule.atoms) atom.aromatic = false;
  for (Bond& bond : molecule.bonds) bond.aromatic = false;
}

}  // namespace

void refuse_size() {
  throw Error("The structure has more than " + std::to_string(kMaxHeavyAtoms) +
              " heavy atoms, which is the limit.");
}

void connect_atoms(Molecule& molecule) {
  if (molecule.atoms.empty()) throw Error("The structure has no atoms.");
  const auto heavy = std::count_if(molecule.atoms.begin(), molecule.atoms.end(),
                                   [](const Atom& atom) { return atom.element != element::H; });
  if (heavy > kMaxHeavyAtoms || molecule.atom_count() > kMaxWrittenAtoms) refuse_size();
  molecule.index_neighbors();
  for (int i = 0; i < molecule.atom_count(); ++i) {
    molecule.atoms[i].source = i;
    const NeighborRange neighbors = molecule.neighbors(i);
    if (neighbors.size() > kMaxNeighbors) throw AtomError(i, "The atom has too many neighbours");
    for (int k = 1; k < neighbors.size(); ++k) {
      if (neighbors[k].atom != neighbors[k - 1].atom) continue;
      throw AtomError(i, neighbors[k].atom == i ? "The atom is bonded to itself"
                                                : "The same two atoms are bonded twice");
    }
  }
  if (mark_ring_members(molecule) > kMaxRings) {
    throw Error("The structure has more than " + std::to_string(kMaxRings) +
                " rings, which is the limit.");
  }
}

void complete_valences(Molecule& molecule) {
  const auto is_aromatic = [](const Atom& atom) { return atom.aromatic; };
  if (std::any_of(molecule.atoms.begin(), molecule.atoms.end(), is_aromatic)) {
    replace_aromatic_bonds(molecule);
  }
  for (int i = 0; i < molecule.atom_count(); ++i) {
    Atom& atom = molecule.atoms[i];
    if (atom.hydrogens != kUnstatedHydrogens) continue;
    atom.hydrogens = open_valence(atom, used_valence(molecule, i));
  }
}

void finish_molecule(Molecule& molecule) {
  drop_impossible_stereo(molecule);
  fold_hydrogens(molecule);
  if (molecule.atom_count() > kMaxHeavyAtoms) refuse_size();
  normalize_groups(molecule);
  drop_impossible_stereo(molecule);
  for (int i = 0; i < molecule.atom_count(); ++i) {
    Atom& atom = molecule.atoms[i];
    const bool excusable = atom.in_ring && molecule.degree(i) + atom.hydrogens <= 4;
    if (atom.element == element::C && !excusable && molecule.valence(i) > 4 &&
        !describe_odd_valence(molecule, i).empty()) {
      throw AtomError(atom.source,
                      "The carbon atom has " + std::to_string(molecule.valence(i)) + " bonds");
    }
    atom.source = i;
  }
}

}  // namespace qsrr
