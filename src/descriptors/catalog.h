#ifndef QSRR_DESCRIPTORS_CATALOG_H
#define QSRR_DESCRIPTORS_CATALOG_H

#include <vector>

#include "descriptors/family.h"

namespace qsrr {

// Every family. Descriptors are numbered from 0 through its families, blocks and labels in turn.
const std::vector<Family>& catalog();

}  // namespace qsrr

#endif
