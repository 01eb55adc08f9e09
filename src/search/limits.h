#ifndef QSRR_SEARCH_LIMITS_H
#define QSRR_SEARCH_LIMITS_H

#include "core/matrix.h"
#include "search/pool.h"
#include "search/rules.h"

namespace qsrr {

// Whether a subset keeps to the limits on variance inflation and on Todeschini's K index, both
// from weighted correlations.
bool within_limits(const Pool& pool, const Response& response, const Subset& subset,
                   const Rules& rules);

}  // namespace qsrr

#endif
