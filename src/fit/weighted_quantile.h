#ifndef QSRR_FIT_WEIGHTED_QUANTILE_H
#define QSRR_FIT_WEIGHTED_QUANTILE_H

#include "core/matrix.h"

namespace qsrr {

struct WeightedValue {
  double value;
  double weight;
  Index row;
};

// Finds the item at which the weights, added up in order of value, first reach `need` > 0. Returns
// its position, having moved the items that come earlier in front of it; or `count` if the weights
// fall short.
Index weighted_quantile(WeightedValue* items, Index count, double need);

}  // namespace qsrr

#endif
