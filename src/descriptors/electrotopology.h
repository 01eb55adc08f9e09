#ifndef QSRR_DESCRIPTORS_ELECTROTOPOLOGY_H
#define QSRR_DESCRIPTORS_ELECTROTOPOLOGY_H

// Kier and Hall's measures of each atom of the hydrogen-depleted graph.

#include <vector>

#include "descriptors/context.h"

namespace qsrr {

struct ValenceDegrees {
  explicit ValenceDegrees(Context& context);

  // Zv - h: the valence electrons that do not bind hydrogen.
  std::vector<double> simple;
  // (Zv - h - charge) / (Z - Zv - 1), which allows for the core electrons of heavier elements.
  std::vector<double> scaled;
};

struct IntrinsicStates {
  explicit IntrinsicStates(Context& context);

  // I = ((2 / period)^2 (Zv - h) + 1) / degree, with degree 1 for a lone atom.
  std::vector<double> values;
};

struct ElectrotopologicalStates {
  explicit ElectrotopologicalStates(Context& context);

  // The sum over the other atoms of (Ii - Ij) / (distance + 1)^2.
  std::vector<double> perturbations;
  // The intrinsic state plus the perturbation.
  std::vector<double> values;
};

}  // namespace qsrr

#endif
