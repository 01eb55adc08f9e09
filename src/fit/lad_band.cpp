#include "fit/lad_band.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/random.h"
#include "fit/lad_problem.h"
#include "kernels/sweeps.h"

namespace qsrr {
namespace {

// Rows with a hat value above this are always in the band: a rare indicator has no others.
constexpr double kHighLeverage = 1.0 / 16.0;

}  // namespace

LadBand::LadBand(const LadSurvey& survey, const Matrix& to_coefficients)
    : survey_(survey), sides_(survey.data().x.rows) {
  rows_.to_coefficients = to_coefficients;
}

void LadBand::take_window(const LadPlane& origin, double radius, bool pulled) {
  pulled_ = pulled;
  start(origin, survey_.pick([&](Index first, Index count, double* margins) {
    const double* residuals = survey_.residuals() + first;
    const double* squares = survey_.squared_lengths() + first;
    const double* weights = survey_.weights(first);
    record_sides(residuals, weights, &sides_[first], count);
    window_margins({residuals, squares, weights, count}, radius, kHighLeverage, margins);
  }));
  load([&](Index row) { return survey_.weight(row); }, false);
}

void LadBand::take_sample(const LadPlane& origin, double radius, double share) {
  pulled_ = true;
  const double per_mass = share / survey_.mean_mass();
  const auto chance = [&](Index row) {
    const double squared = survey_.squared_lengths()[row];
    const double residual = survey_.residuals()[row];
    const double nearness = std::min(1.0, radius * radius * squared / (residual * residual));
    const double weight = survey_.weight(row);
    return std::min(1.0, weight * (per_mass * row_length(squared) * nearness + 4.0 * squared));
  };
  ++samples_;
  start(origin, survey_.pick([&](Index first, Index count, double* margins) {
    record_sides(survey_.residuals() + first, survey_.weights(first), &sides_[first], count);
    Random random(samples_, first);
    for (Index i = 0; i < count; ++i) margins[i] = random.uniform() - chance(first + i);
  }));
  load([&](Index row) { return survey_.weight(row) / chance(row); }, true);
}

void LadBand::start(const LadPlane& origin, const std::vector<Index>& rows) {
  origin_ = origin;
  point_.assign(rows_.to_coefficients.cols(), 0.0);
  members_ = rows;
  member_sides_.resize(rows.size());
  for (Index at = 0; at < size(); ++at) member_sides_[at] = std::exchange(sides_[rows[at]], 0);
}

void LadBand::widen(const std::vector<Index>& rows) {
  for (const Index row : rows) {
    members_.push_back(row);
    member_sides_.push_back(std::exchange(sides_[row], 0));
  }
  load([&](Index row) { return survey_.weight(row); }, false);
}

void LadBand::load(const std::function<double(Index)>& weigh, bool jittered) {
  const Regression& data = survey_.data();
  rows_.resize(size() + 2 * rows_.to_coefficients.cols());
  rows_.zero = origin_.zero() / survey_.typical_length();
  Matrix block(RowBlocks::kRows, data.x.cols + 3);
  double* y = block.column(data.x.cols);
  double* weights = block.column(data.x.cols + 1);
  double* residuals = block.column(data.x.cols + 2);
  PanelVector released(rows_.y.size(), 0.0);
  for (Index first = 0; first < size(); first += RowBlocks::kRows) {
    const Index count = std::min(RowBlocks::kRows, size() - first);
    const Index* sources = &members_[first];
    for (const Index j : survey_.design().kept()) {
      for (Index i = 0; i < count; ++i) block.data()[i + j * count] = data.x(sources[i], j);
    }
    for (Index i = 0; i < count; ++i) {
      y[i] = data.y[sources[i]];
      weights[i] = weigh(sources[i]);
    }
    const MatrixView x{block.data(), count, data.x.cols};
    rows_.load(survey_.design(), first, x, weights);
    origin_.residuals(x, y, 0, count, residuals);
    for (Index i = 0; i < count; ++i) {
      rows_.set_response(first + i, residuals[i] + (jittered ? survey_.jitter(sources[i]) : 0.0));
      released[first + i] = -member_sides_[first + i] * rows_.weights[first + i];
    }
  }
  exact_ = !jittered || survey_.jitter(0) == 0.0;
  if (!pulled_) return;
  rows_.pull = survey_.pull();
  rows_.z.add_transposed_times(released, rows_.pull.data());
  rows_.pull_squares = survey_.active_rows() * survey_.mean_mass() * survey_.mean_mass();
}

// The band alone may not hold the pull of the rest. So each axis gets two more rows, at -fence and
// +fence, that cancel between those places and outweigh the pull beyond them.
void LadBand::put_up_fence(double fence) {
  const Index k = rows_.dimension();
  for (Index at = 0; at < 2 * k; ++at) {
    const Index row = size() + at;
    for (Index j = 0; j < k; ++j) rows_.z(row, j) = 0.0;
    rows_.z(row, at / 2) = at % 2 == 0 ? 1.0 : -1.0;
    rows_.y[row] = fence;
    rows_.weights[row] = std::abs(rows_.pull[at / 2]) + survey_.mean_mass();
  }
}

LadPlane LadBand::solve(double fence) {
  put_up_fence(fence);
  simplex_.start(rows_, point_.data());
  simplex_.insist(survey_.execution());
  point_ = simplex_.point();
  const std::vector<Index>& basis = simplex_.basis().rows();
  fenced_ = std::any_of(basis.begin(), basis.end(), [&](Index row) { return row >= size(); }) ||
            std::any_of(point_.begin(), point_.end(),
                        [&](double coordinate) { return std::abs(coordinate) > 0.999 * fence; });
  LadPlane plane = origin_;
  plane.shift(rows_.to_coefficients, point_);
  if (!fenced_ && exact_) plane.polish(rows_, simplex_.basis(), members_.data());
  return plane;
}

LadPlane LadBand::solve_finely(double fence) {
  for (int start = 1;; ++start) {
    LadPlane plane = solve(fence);
    if (fenced_ || resolves_ties(simplex_, survey_.typical_length(), plane) ||
        start == kMostStarts) {
      return plane;
    }
    origin_ = std::move(plane);
    std::fill(point_.begin(), point_.end(), 0.0);
    widen({});
  }
}

std::vector<Index> LadBand::basis() const {
  std::vector<Index> rows = simplex_.basis().rows();
  for (Index& row : rows) row = members_[row];
  return rows;
}

}  // namespace qsrr
