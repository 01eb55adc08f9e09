#ifndef QSRR_DESCRIPTORS_GHOSE_CRIPPEN_H
#define QSRR_DESCRIPTORS_GHOSE_CRIPPEN_H

// Ghose and Crippen's atom types, under their published numbers.

#include <array>
#include <vector>

#include "descriptors/context.h"

namespace qsrr {

inline constexpr const char* kGhoseCrippenTypes =
    "Viswanadhan, Ghose, Revankar and Robins (1989), J. Chem. Inf. Comput. Sci. 29, 163";

struct GhoseCrippenType {
  int number;
  const char* element;
  const char* environment;
  double log_p;         // Ghose, Viswanadhan and Wendoloski (1998)
  double refractivity;  // Viswanadhan and others (1989); 0 where they give none
};

const std::vector<GhoseCrippenType>& ghose_crippen_types();

struct GhoseCrippenCounts {
  explicit GhoseCrippenCounts(Context& context);

  std::vector<int> heavy_atom_types;
  // Hydrogens included. Atoms that have no type are counted under 0.
  std::array<int, 121> by_number{};
};

}  // namespace qsrr

#endif
