#ifndef QSRR_CHEM_EDIT_H
#define QSRR_CHEM_EDIT_H

#include <vector>

#include "chem/molecule.h"

namespace qsrr {

// The molecule whose atom i is atom `order[i]` of `molecule`, with bonds sorted by (begin, end),
// stereo marks restated and coordinates moved. Atoms left out are dropped; `rings` is empty.
Molecule select_atoms(const Molecule& molecule, const std::vector<int>& order);

// The atoms of each connected fragment, ascending.
std::vector<std::vector<int>> list_fragments(const Molecule& molecule);

// Turns hydrogen atoms into counts on their neighbours. Before the call, `coordinates` is empty or
// has one point for each atom only.
void fold_hydrogens(Molecule& molecule);

}  // namespace qsrr

#endif
