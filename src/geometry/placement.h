#ifndef QSRR_GEOMETRY_PLACEMENT_H
#define QSRR_GEOMETRY_PLACEMENT_H

#include "geometry/model.h"

namespace qsrr {

// Gives the unplaced neighbours of a placed atom their natural lengths and angles. The atom's
// chirality is obeyed; otherwise the bulkiest goes anti to a chain, or equatorial on a ring.
void place_neighbors(const Model& model, int atom, Positions& positions);

// The sum of the cosines of the dihedral angles from a group at `point`, bonded to `atom`, to the
// placed ring atoms three bonds away: -2 when equatorial on a chair, and 1 when axial.
double eclipsing(const Model& model, int atom, const Point& point, const Positions& positions);

// Do the positions of the atom's neighbours agree with its chirality mark, if it has one?
bool obeys_chirality(const Molecule& graph, int atom, const Positions& positions);

}  // namespace qsrr

#endif
