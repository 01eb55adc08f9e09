#ifndef QSRR_CHEM_COMPLETE_H
#define QSRR_CHEM_COMPLETE_H

// The passes that every reader runs, in this order, on the atoms and bonds as they were written.

#include <string>

#include "chem/molecule.h"
#include "core/error.h"

namespace qsrr {

// A reader's value of Atom::hydrogens where the text leaves the count to the valence rules.
inline constexpr int kUnstatedHydrogens = -1;

// A fault at one atom, which the reader can point to in its own terms.
class AtomError : public Error {
 public:
  AtomError(int index, const std::string& reason) : Error(reason), atom(index) {}
  int atom;
};

// The bonds flagged aromatic have no Kekule form.
class KekuleError : public AtomError {
 public:
  explicit KekuleError(int index)
      : AtomError(index, "The aromatic ring has no arrangement of double bonds") {}
};

// Throws the error for a structure past kMaxHeavyAtoms.
[[noreturn]] void refuse_size();

// Checks the size limits and for doubled bonds, indexes neighbours and marks ring members.
void connect_atoms(Molecule& molecule);

// Replaces aromatic flags by a Kekule form and fills in unstated hydrogens.
void complete_valences(Molecule& molecule);

// Once stereo marks are set: folds hydrogens, normalises groups, and refuses overbonded carbon.
void finish_molecule(Molecule& molecule);

}  // namespace qsrr

#endif
