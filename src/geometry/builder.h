#ifndef QSRR_GEOMETRY_BUILDER_H
#define QSRR_GEOMETRY_BUILDER_H

#include "chem/molecule.h"
#include "geometry/model.h"

namespace qsrr {

// Completes the coordinates of a main_fragment(). If its heavy atoms have positions they stay and
// only missing hydrogens are placed. Otherwise it gets one extended conformer at a minimum of the
// Universal Force Field, which depends on nothing but the standard form, and the label "builtin".
// Throws Error with the reason if there is no sound geometry. Safe on any thread.
void add_coordinates(Molecule& molecule, const Checkpoint& checkpoint = {});

}  // namespace qsrr

#endif
