#ifndef QSRR_CORE_PARALLEL_H
#define QSRR_CORE_PARALLEL_H

#include <functional>

#include "core/matrix.h"

namespace qsrr {

// How a job may run. The default, one thread and no polling, is what a task passes to work
// nested inside it.
struct Execution {
  int threads = 1;
  // Called on the calling thread, outside any parallel region, with the fraction done. It draws
  // progress, and throws when the user interrupts.
  std::function<void(double)> poll;
};

// Calls body(task, thread) once for each task in 0, ..., tasks - 1, handed out in that order;
// thread < execution.threads indexes scratch space. Polls about every 100 ms, between tasks, so
// a task should take well under a second. An exception from a task stops the rest and is
// rethrown here.
void parallel_for(Index tasks, const Execution& execution,
                  const std::function<void(Index task, int thread)>& body);

}  // namespace qsrr

#endif
