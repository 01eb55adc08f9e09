#include "descriptors/catalog.h"

// Declares a family's function and calls it, so that listing a family takes one line.
#define QSRR_FAMILY(name)        \
  extern Family name##_family(); \
  families.push_back(name##_family())

namespace qsrr {

// Simple descriptors come first, because of two near-duplicates the filter keeps the earlier.
std::vector<Family> list_families() {
  std::vector<Family> families;

  // Counts of atoms, bonds and rings
  QSRR_FAMILY(constitutional);

  // Properties, groups and fragments

  // Indices of the graph

  // From coordinates

  return families;
}

const std::vector<Family>& catalog() {
  static const std::vector<Family> families = list_families();
  return families;
}

}  // namespace qsrr
