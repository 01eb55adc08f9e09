#ifndef QSRR_GEOMETRY_ASSEMBLY_H
#define QSRR_GEOMETRY_ASSEMBLY_H

#include <vector>

#include "geometry/model.h"
#include "geometry/uff.h"

namespace qsrr {

// An axis outside the rings. The atoms at and beyond its `near` end are order[first] up to, not
// including, order[last].
struct Rotor {
  Torsion torsion;
  int first, last;
};

// A molecule with natural bonds, angles and rings, whose rotors are still to be set.
struct Assembly {
  Positions positions;     // empty if a ring system has no sound shape
  std::vector<int> order;  // all atoms, so that those beyond each rotor are together
  std::vector<Rotor> rotors;
};

// Grows the molecule outwards, an atom's neighbours or a whole ring system at a time.
Assembly assemble(const Model& model, int attempt, const Checkpoint& checkpoint);

}  // namespace qsrr

#endif
