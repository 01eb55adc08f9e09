#ifndef QSRR_CHEM_VALENCE_H
#define QSRR_CHEM_VALENCE_H

#include <string>

#include "chem/molecule.h"

namespace qsrr {

// How far an atom whose bonds add up to `used` is from its next usual valence: the room for
// hydrogens, or for a double bond. A charged atom counts as its isoelectronic neighbour in the
// periodic table; metals and wildcards have no room.
int open_valence(const Atom& atom, int used);

// Gives nitro groups and the like the forms that "chem/standardize.h" states.
void normalize_groups(Molecule& molecule);

// A phrase such as "N with 5 bonds" for an atom that breaks the octet rule and so is probably
// mistyped, or an empty string. Call after normalize_groups().
std::string describe_odd_valence(const Molecule& molecule, int atom);

}  // namespace qsrr

#endif
