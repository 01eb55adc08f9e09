#ifndef QSRR_CHEM_RINGS_H
#define QSRR_CHEM_RINGS_H

#include "chem/molecule.h"

namespace qsrr {

// Sets `in_ring` on atoms and bonds, and returns the number of independent rings.
int mark_ring_members(Molecule& molecule);

// Fills `rings` with a minimum cycle basis; the atom order decides between equal choices.
void perceive_rings(Molecule& molecule);

// Is the bond in some ring of at most `size` atoms?
bool in_ring_within(const Molecule& molecule, int bond, int size);

}  // namespace qsrr

#endif
