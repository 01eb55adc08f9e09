#ifndef QSRR_GEOMETRY_RELAX_H
#define QSRR_GEOMETRY_RELAX_H

#include <vector>

#include "geometry/model.h"

namespace qsrr {

// Moves the atoms downhill in the force field until about `tolerance` kcal/mol is left to gain,
// or a budget of steps is spent, and returns the energy. Atoms that are true in `fixed`, which may
// be empty, stay where they are.
double relax(const Model& model, Positions& positions, double tolerance,
             const Checkpoint& checkpoint, const std::vector<bool>& fixed = {});

}  // namespace qsrr

#endif
