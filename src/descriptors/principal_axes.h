#ifndef QSRR_DESCRIPTORS_PRINCIPAL_AXES_H
#define QSRR_DESCRIPTORS_PRINCIPAL_AXES_H

#include <array>
#include <vector>

#include "descriptors/conformer.h"

namespace qsrr {

// The directions in which weighted points spread about the origin, widest first.
struct PrincipalAxes {
  // Points beyond the last weight are left out. Where spreads tie, as in CCl4, any directions
  // would do; each is then laid through the outermost atom, the first in canonical order if
  // several are, so that it turns with the molecule.
  PrincipalAxes(const std::vector<Point>& points, const std::vector<double>& weights);

  std::array<Point, 3> directions;
  // Weighted mean squares. Exactly 0 across a flat or linear molecule, whose coordinates stray
  // from the plane or line only by rounding.
  std::array<double, 3> variances;
};

// The axes under one weighting, as an intermediate.
template <Weight kWeight>
struct WeightedAxes : PrincipalAxes {
  explicit WeightedAxes(Context& context)
      : PrincipalAxes(context.get<Conformer>().points,
                      all_atom_weights(context.molecule(), kWeight)) {}
};

Point weighted_center(const std::vector<Point>& points, const std::vector<double>& weights);

}  // namespace qsrr

#endif
