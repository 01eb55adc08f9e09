#include "validate/resampling.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <unordered_map>

#include "core/error.h"
#include "core/random.h"
#include "fit/design.h"
#include "kernels/lanes.h"
#include "kernels/weighted_products.h"
#include "validate/leave_one_out.h"
#include "validate/refitter.h"

namespace qsrr {
namespace {

// In rows times squared coefficients: the work worth a thread's turn, and the most that may pass
// without a chance to interrupt.
constexpr double kWorkInTurn = 4e4;
constexpr double kLongTask = 2e6;

// Groups numbered from 0 in order of appearance.
struct Groups {
  std::vector<Index> of_row;
  Index count = 0;

  Groups(const int* labels, Index rows) : of_row(rows) {
    std::unordered_map<int, Index> numbers;
    for (Index i = 0; i < rows; ++i) {
      of_row[i] = labels == nullptr ? i : numbers.try_emplace(labels[i], count).first->second;
      count = std::max(count, of_row[i] + 1);
    }
  }
};

// Calls body(task, thread, execution) for tasks 0, ..., count - 1. Quick ones share the threads.
// Long ones run in turn, and each has the threads and the polling to itself.
template <typename Body>
void run_tasks(Index count, const Regression& regression, const Execution& execution,
               const Body& body) {
  const auto k = static_cast<double>(regression.coefficient_count());
  const double work = static_cast<double>(regression.x.rows) * std::max(k * k, 10.0);
  if (work > kLongTask) {
    for (Index task = 0; task < count; ++task) {
      const auto poll = [&](double /*fraction*/) {
        if (execution.poll) execution.poll(static_cast<double>(task) / static_cast<double>(count));
      };
      body(task, 0, Execution{execution.threads, poll});
      poll(1.0);
    }
    return;
  }
  const auto in_turn = static_cast<Index>(std::ceil(kWorkInTurn / work));
  parallel_for((count + in_turn - 1) / in_turn, execution, [&](Index turn, int thread) {
    const Execution nested;
    for (Index task = turn * in_turn; task < std::min(count, (turn + 1) * in_turn); ++task) {
      body(task, thread, nested);
    }
  });
}

std::vector<double> padded_copy(const double* values, Index count) {
  std::vector<double> copy(padded(count), 0.0);
  for (Index i = 0; i < count; ++i) copy[i] = values != nullptr ? values[i] : 1.0;
  return copy;
}

// draw(random, times) sets how many times each group is in the resample.
template <typename Draw>
Resamples resample(const Regression& regression, Estimator estimator, const ResamplePlan& plan,
                   const Groups& groups, const Execution& execution, const Draw& draw) {
  struct Worker {
    Refitter refitter;
    std::vector<int> times;
    std::vector<double> counts;
  };
  const Index n = regression.x.rows;
  const FullFit full(regression, estimator, execution);
  const std::vector<double> y = padded_copy(regression.y, n);
  const std::vector<double> weights = padded_copy(regression.weights, n);
  std::vector<std::optional<Worker>> workers(execution.threads);
  Resamples result{std::vector<double>(plan.count), std::vector<double>(plan.count),
                   std::vector<int>(plan.count),
                   Matrix(plan.count, regression.coefficient_count())};
  run_tasks(plan.count, regression, execution, [&](Index task, int thread, const Execution& inner) {
    // Each thread allocates its own memory, so that no two write to one cache line.
    if (!workers[thread]) {
      workers[thread].emplace(Worker{Refitter(full), std::vector<int>(groups.count),
                                     std::vector<double>(padded(n), 0.0)});
    }
    auto& [refitter, times, counts] = *workers[thread];
    Random random(plan.seed, plan.first + task);
    draw(random, times);
    for (Index i = 0; i < n; ++i) counts[i] = times[groups.of_row[i]];
    refitter.refit(counts, inner);
    const HeldOutSums sums =
        held_out_sums(counts.data(), weights.data(), y.data(), refitter.residuals().data(),
                      padded(n), regression.intercept);
    result.press[task] = sums.press;
    result.tss[task] = sums.tss;
    result.deficient[task] = static_cast<int>(refitter.deficient());
    for (Index j = 0; j < result.coefficients.cols(); ++j) {
      result.coefficients(task, j) = refitter.coefficients()[j];
    }
  });
  return result;
}

double weighted_squares(const double* values, double centre, const Regression& regression) {
  double sum = 0.0;
  for (Index i = 0; i < regression.x.rows; ++i) {
    const double squared = (values[i] - centre) * (values[i] - centre);
    sum += regression.weights != nullptr ? regression.weights[i] * squared : squared;
  }
  return sum;
}

std::vector<double> group_means(const double* y, const Groups& groups) {
  std::vector<double> means(groups.count, 0.0);
  std::vector<double> sizes(groups.count, 0.0);
  for (std::size_t i = 0; i < groups.of_row.size(); ++i) {
    means[groups.of_row[i]] += y[i];
    sizes[groups.of_row[i]] += 1.0;
  }
  for (Index group = 0; group < groups.count; ++group) means[group] /= sizes[group];
  return means;
}

}  // namespace

Resamples bootstrap(const Regression& regression, Estimator estimator, const ResamplePlan& plan,
                    const Execution& execution) {
  const Groups groups(plan.groups, regression.x.rows);
  return resample(regression, estimator, plan, groups, execution,
                  [count = groups.count](Random& random, std::vector<int>& times) {
                    std::fill(times.begin(), times.end(), 0);
                    // Drawing is much of a small fit's time, so each word serves twice.
                    const auto size = static_cast<std::uint64_t>(count);
                    for (Index draw = 0; draw < count; draw += 2) {
                      const std::uint64_t bits = random.bits();
                      ++times[((bits >> 32U) * size) >> 32U];
                      times[((bits & 0xffffffffU) * size) >> 32U] +=
                          static_cast<int>(draw + 1 < count);
                    }
                  });
}

Resamples leave_many_out(const Regression& regression, Estimator estimator,
                         const ResamplePlan& plan, double fraction, const Execution& execution) {
  const Groups groups(plan.groups, regression.x.rows);
  const Index count = groups.count;
  if (count < 2) throw Error("Leaving compounds out needs at least two different ones.");
  const Index held =
      std::clamp<Index>(std::lround(fraction * static_cast<double>(count)), 1, count - 1);
  // Floyd's sampling without replacement.
  return resample(regression, estimator, plan, groups, execution,
                  [count, held](Random& random, std::vector<int>& times) {
                    std::fill(times.begin(), times.end(), 1);
                    for (Index last = count - held; last < count; ++last) {
                      const Index group = random.below(last + 1);
                      times[times[group] == 1 ? group : last] = 0;
                    }
                  });
}

Scrambles scramble(const Regression& regression, Estimator estimator, const ResamplePlan& plan,
                   const Execution& execution) {
  const Index n = regression.x.rows;
  const Groups groups(plan.groups, n);
  const std::vector<double> means = group_means(regression.y, groups);
  Scrambles result{std::vector<double>(plan.count), std::vector<double>(plan.count)};
  run_tasks(
      plan.count, regression, execution, [&](Index task, int /*thread*/, const Execution& inner) {
        std::vector<double> swapped = means;
        Random(plan.seed, plan.first + task).shuffle(swapped);
        std::vector<double> y(n);
        for (Index i = 0; i < n; ++i) {
          y[i] = swapped[groups.of_row[i]] + (regression.y[i] - means[groups.of_row[i]]);
        }
        Regression scrambled = regression;
        scrambled.y = y.data();
        const Design design(scrambled, inner);
        const double tss = weighted_squares(y.data(), design.centre(regression.x.cols), regression);
        const auto explained = [&](const std::vector<double>& residuals) {
          return tss > 0.0 ? 1.0 - weighted_squares(residuals.data(), 0.0, regression) / tss
                           : kMissing;
        };
        result.r2[task] = explained(fit_by(estimator, scrambled, design, inner).residuals);
        result.q2[task] = explained(loo_residuals(scrambled, estimator, inner));
      });
  return result;
}

}  // namespace qsrr
