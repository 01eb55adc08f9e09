#ifndef QSRR_DESCRIPTORS_FEATURES_H
#define QSRR_DESCRIPTORS_FEATURES_H

#include <string>
#include <vector>

#include "descriptors/context.h"

namespace qsrr {

// The elements other than hydrogen, then the broad functional groups, in plain words:
// "bromine", "nitro group". The applicability domain compares them.
std::vector<std::string> structure_features(Context& context);

}  // namespace qsrr

#endif
