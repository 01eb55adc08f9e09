#ifndef QSRR_CHEM_AROMATICITY_H
#define QSRR_CHEM_AROMATICITY_H

#include "chem/molecule.h"

namespace qsrr {

// Sets the `aromatic` flags from the Kekule form and `rings`. A ring, or a pair of fused rings, is
// aromatic when every atom has a p orbital in it and they hold 4n + 2 electrons. A double bond
// that leaves the conjugated rings rules its ring out, so pyridones and quinones are not aromatic.
void perceive_aromaticity(Molecule& molecule);

}  // namespace qsrr

#endif
