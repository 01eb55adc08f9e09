#ifndef QSRR_GEOMETRY_MOPAC_H
#define QSRR_GEOMETRY_MOPAC_H

// The text that goes to MOPAC and comes back. R runs the program.

#include <string>
#include <string_view>

#include "chem/molecule.h"

namespace qsrr {

// The input for an AM1 optimisation of a main_fragment() with complete coordinates. It holds
// only keywords, among them `optimizer`, element symbols and numbers. Throws Error for a structure
// that the force field does not cover, since the result could not be checked.
std::string write_am1_input(const Molecule& molecule, const std::string& optimizer);

// Gives `molecule` the geometry in MOPAC's archive (.arc) file and the label "am1". Throws Error
// with the reason if the optimisation did not converge or changed the structure.
void read_am1_result(std::string_view archive, Molecule& molecule);

}  // namespace qsrr

#endif
