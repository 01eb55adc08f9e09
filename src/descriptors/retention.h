#ifndef QSRR_DESCRIPTORS_RETENTION_H
#define QSRR_DESCRIPTORS_RETENTION_H

#include "descriptors/family.h"

namespace qsrr {

// The part of the retention family that counts features of structure, with no fitted constants.
void add_retention_structure(Family& family);

}  // namespace qsrr

#endif
