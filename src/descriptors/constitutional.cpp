#include "descriptors/family.h"

namespace qsrr {

Family constitutional_family() {
  Family family("constitutional", 2, kHandbook);
  family.add("nSK", "Number of non-hydrogen atoms",
             [](Context& context) { return context.molecule().atom_count(); });
  return family;
}

}  // namespace qsrr
