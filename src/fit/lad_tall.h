#ifndef QSRR_FIT_LAD_TALL_H
#define QSRR_FIT_LAD_TALL_H

#include "core/parallel.h"
#include "fit/design.h"
#include "fit/lad.h"
#include "fit/lad_plane.h"
#include "fit/regression.h"

namespace qsrr {

// Solves a tall problem in a few passes over it. Once a plane is near the optimum, only a band of
// rows beside it can change sides; the rest add up to one fixed pull (Portnoy and Koenker 1997).
// That smaller loss is nowhere above the true one, and equal to it where no row outside the band
// has changed sides, so an optimum at such a place is the true optimum.
//
// Returns the optimum, and fills in the fit's residuals (already sized), basis and uniqueness.
LadPlane solve_tall(const Regression& data, const Design& design, const Execution& execution,
                    LadFit& fit);

}  // namespace qsrr

#endif
