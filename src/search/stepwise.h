#ifndef QSRR_SEARCH_STEPWISE_H
#define QSRR_SEARCH_STEPWISE_H

#include <functional>

#include "core/matrix.h"
#include "search/rules.h"
#include "search/scorer.h"

namespace qsrr {

enum class Direction { forward, backward, both };

struct StepwiseOptions {
  Direction direction = Direction::forward;
  Index least_size = 1;  // where backward elimination stops
  Index most_size = 1;   // where the others stop
  // Called with each subset that is scored. It returns the loss up to which it wants to hear of
  // others of that size; the best of a step is always reported.
  std::function<double(const Subset& subset, double loss)> report;
};

// Each step adds or removes the column that gives the least loss. "Both" is floating search: after
// each addition it removes columns for as long as that beats the best smaller subset so far.
// Backward elimination starts from all the columns that are independent of earlier ones.
void search_stepwise(const Problem& problem, const StepwiseOptions& options);

}  // namespace qsrr

#endif
