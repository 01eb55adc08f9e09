#include "core/parallel.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>

#ifdef _OPENMP
#include <omp.h>
#ifndef _WIN32
#include <unistd.h>
#endif
#endif

namespace qsrr {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kSlice{100};

#if defined(_OPENMP) && !defined(_WIN32)
// OpenMP's threads do not survive a fork: a child that waited for them would hang.
const pid_t kLoadingProcess = getpid();
bool is_forked_child() { return getpid() != kLoadingProcess; }
#elif defined(_OPENMP)
bool is_forked_child() { return false; }
#endif

template <typename Work>
void run_on_threads([[maybe_unused]] int threads, const Work& work) {
#ifdef _OPENMP
  if (threads > 1 && !is_forked_child()) {
#pragma omp parallel num_threads(threads)
    work(omp_get_thread_num());
    return;
  }
#endif
  work(0);
}

}  // namespace

void parallel_for(Index tasks, const Execution& execution,
                  const std::function<void(Index task, int thread)>& body) {
  const int threads = static_cast<int>(std::min<Index>(execution.threads, tasks));
  std::atomic<Index> next{0};
  std::atomic<bool> failed{false};
  std::exception_ptr failure;
  while (next < tasks) {
    const Clock::time_point deadline = Clock::now() + kSlice;
    run_on_threads(threads, [&](int thread) {
      try {
        for (Index task = next++; task < tasks && !failed; task = next++) {
          body(task, thread);
          if (execution.poll && Clock::now() > deadline) break;
        }
      } catch (...) {
        if (!failed.exchange(true)) failure = std::current_exception();
      }
    });
    if (failure) std::rethrow_exception(failure);
    if (execution.poll && Clock::now() > deadline) {
      execution.poll(std::min(1.0, static_cast<double>(next) / static_cast<double>(tasks)));
    }
  }
}

}  // namespace qsrr
