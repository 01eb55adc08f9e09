#ifndef QSRR_GEOMETRY_ROTORS_H
#define QSRR_GEOMETRY_ROTORS_H

#include "geometry/assembly.h"
#include "geometry/model.h"

namespace qsrr {

// Turns each rotor to its most extended setting that obeys the double bonds' stereo marks and
// keeps atoms apart. Attempts after the first begin from other, fixed, settings.
void set_rotors(const Model& model, Assembly& assembly, int attempt, const Checkpoint& checkpoint);

}  // namespace qsrr

#endif
