#ifndef QSRR_CHEM_KEKULIZE_H
#define QSRR_CHEM_KEKULIZE_H

#include <vector>

#include "chem/molecule.h"

namespace qsrr {

// Gives each atom in `needy` exactly one double bond among the bonds in `usable`, and makes the
// other usable bonds single; both are flags, by index. The atom order decides between Kekule
// forms. Returns -1, or else an atom that must go without, and then changes nothing.
int kekulize(Molecule& molecule, const std::vector<char>& needy, const std::vector<char>& usable);

}  // namespace qsrr

#endif
