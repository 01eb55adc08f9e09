#ifndef QSRR_GEOMETRY_SOUNDNESS_H
#define QSRR_GEOMETRY_SOUNDNESS_H

#include "geometry/model.h"

namespace qsrr {

// What is wrong with a geometry, in words, or nullptr if nothing is: a bond far from its length,
// a stereo mark not obeyed, a clash, or a bond through a ring.
const char* find_flaw(const Model& model, const Positions& positions);

}  // namespace qsrr

#endif
