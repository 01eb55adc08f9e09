#include "fit/lad_deletions.h"

#include <algorithm>
#include <optional>

#include "fit/design.h"
#include "fit/influence.h"
#include "fit/lad_medians.h"
#include "fit/lad_problem.h"
#include "fit/lad_refit.h"
#include "kernels/vector.h"

namespace qsrr {
namespace {

// Below this many rows times coefficients, starting a thread costs more than it saves.
constexpr Index kLeastCellsForThreadedDeletions = 2000;

struct alignas(64) Worker {
  LadRefits::Refit refit;
  LadMedians::Scratch scratch;
};

// The sum of (w z)(w z)' over the whitened rows.
Matrix weighted_products(const LadRows& rows) {
  const Index k = rows.dimension();
  Matrix products(k, k);
  PanelVector column(rows.y.size(), 0.0);
  for (Index j = 0; j < k; ++j) {
    for (Index i = 0; i < rows.count(); ++i) {
      column[i] = rows.z(i, j) * rows.weights[i] * rows.weights[i];
    }
    rows.z.add_transposed_times(column, products.column(j));
  }
  return products;
}

double quadratic_form(const Matrix& products, const std::vector<double>& v) {
  double sum = 0.0;
  for (Index j = 0; j < products.cols(); ++j) {
    sum += v[j] * dot(products.column(j), v.data(), products.rows());
  }
  return sum;
}

void record_change(const Matrix& to_coefficients, const std::vector<double>& move, Index row,
                   Matrix& changes) {
  for (Index i = 0; i < to_coefficients.rows(); ++i) {
    double change = 0.0;
    for (Index j = 0; j < to_coefficients.cols(); ++j) change -= to_coefficients(i, j) * move[j];
    changes(row, i) = change;
  }
}

}  // namespace

LadDeletions lad_deletions(const Regression& regression, DeletionDetail detail,
                           const Execution& execution) {
  const Index n = regression.x.rows;
  const Design design(regression, execution);
  LadProblem problem;
  problem.solve(regression, design, execution);
  LadRefits refits;
  refits.prepare(problem);

  LadDeletions result;
  result.residuals.assign(n, kMissing);
  std::optional<LadMedians> medians;
  Matrix products;
  if (detail != DeletionDetail::residuals) {
    result.shifts = result.distances = result.scales = result.residuals;
    medians.emplace(problem);
    if (regression.weights != nullptr) products = weighted_products(problem.rows());
  }
  if (detail == DeletionDetail::changes) {
    result.changes = Matrix(n, regression.coefficient_count(), kMissing);
  }

  const auto delete_row = [&](Index row, Worker& worker) {
    LadRefits::Refit& refit = worker.refit;
    if (!refits.refit(row, refit)) return;
    result.residuals[row] = problem.residual(row) + refit.shift;
    if (!medians) return;
    result.shifts[row] = refit.shift;
    result.distances[row] = regression.weights != nullptr ? quadratic_form(products, refit.move)
                                                          : refit.distance * refit.distance;
    result.scales[row] = kMadToSigma * medians->after(refit, row, worker.scratch);
    if (detail == DeletionDetail::changes) {
      record_change(problem.rows().to_coefficients, refit.move, row, result.changes);
    }
  };
  const Index k = design.rank();
  const Execution limited{n * k < kLeastCellsForThreadedDeletions ? 1 : execution.threads,
                          execution.poll};
  std::vector<Worker> workers(limited.threads);
  const Index in_task = std::clamp<Index>(2000 / (k * k + 1), 1, 16);
  parallel_for((n + in_task - 1) / in_task, limited, [&](Index task, int thread) {
    for (Index row = task * in_task; row < std::min(n, (task + 1) * in_task); ++row) {
      delete_row(row, workers[thread]);
    }
  });
  return result;
}

}  // namespace qsrr
