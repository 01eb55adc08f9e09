#ifndef QSRR_DESCRIPTORS_COMPUTE_H
#define QSRR_DESCRIPTORS_COMPUTE_H

#include <string>
#include <string_view>
#include <vector>

#include "core/parallel.h"

namespace qsrr {

struct DescriptorColumn {
  int descriptor;  // its number in the catalog
  double* values;  // receives one for each molecule
};

// The values that one molecule lacks for one reason.
struct Gap {
  std::string reason;        // empty for want of coordinates, whose builder knows why
  std::vector<int> columns;  // ascending positions among those asked for
};

struct MoleculeNotes {
  bool lost_fragments = false;
  std::vector<Gap> gaps;
};

// Fills `columns`, which name distinct descriptors, from the main fragment of each record. What
// has no value becomes `missing`, and the molecule's notes say why.
std::vector<MoleculeNotes> compute_descriptors(const std::vector<std::string_view>& records,
                                               const std::vector<DescriptorColumn>& columns,
                                               double missing, const Execution& execution);

}  // namespace qsrr

#endif
