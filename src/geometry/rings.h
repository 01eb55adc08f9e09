#ifndef QSRR_GEOMETRY_RINGS_H
#define QSRR_GEOMETRY_RINGS_H

#include "geometry/model.h"

namespace qsrr {

// A low-energy shape for the model of a RingSystem: the best of several embeddings, each relaxed
// in the force field. Each `attempt` has its own fixed starts. Empty if none of them is sound.
Positions shape_ring_system(const Model& system, int attempt, const Checkpoint& checkpoint);

}  // namespace qsrr

#endif
