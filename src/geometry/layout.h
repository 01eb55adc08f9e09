#ifndef QSRR_GEOMETRY_LAYOUT_H
#define QSRR_GEOMETRY_LAYOUT_H

#include <string>
#include <vector>

#include "chem/molecule.h"

namespace qsrr {

// Completes the coordinates of every standardized fragment of a molecule, setting those that had
// none beside the others. If one cannot be built, removes all coordinates and returns the reason.
std::string lay_out_fragments(std::vector<Molecule>& fragments);

}  // namespace qsrr

#endif
