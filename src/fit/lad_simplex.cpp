#include "fit/lad_simplex.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/error.h"
#include "core/random.h"
#include "kernels/signs.h"
#include "kernels/vector.h"

namespace qsrr {
namespace {

constexpr double kRounding = 32 * std::numeric_limits<double>::epsilon();
constexpr double kFlat = 3e-11;
constexpr double kJitter = 1e-250;
constexpr double kLeastZero = 1e-200;
// A warm start may end without a refresh while its edges' lengths add up to less than this.
constexpr double kMostWear = 3e3;
constexpr int kPatientRefreshes = 24;
constexpr int kMostRefreshes = 40;
constexpr Index kWorkBetweenPolls = 50'000'000;

[[noreturn]] void give_up() {
  throw Error("Rounding errors keep the LAD fit from being proven optimal.");
}

// The sign of the first coefficient that a move along `direction` changes.
double leading_change(const Matrix& to_coefficients, const std::vector<double>& direction,
                      double squared_length) {
  for (Index i = 0; i < to_coefficients.rows(); ++i) {
    double change = 0.0;
    double largest = 0.0;
    for (Index j = 0; j < to_coefficients.cols(); ++j) {
      change += to_coefficients(i, j) * direction[j];
      largest = std::max(largest, std::abs(to_coefficients(i, j)));
    }
    // A dependent column's NaN fails this test, as it should.
    if (std::abs(change) > kFlat * largest * std::sqrt(squared_length)) {
      return std::copysign(1.0, change);
    }
  }
  return 0.0;
}

}  // namespace

void LadSimplex::start(const LadRows& rows, const double* point) {
  const Index k = rows.dimension();
  at_.rows = &rows;
  at_.point.assign(k, 0.0);
  if (point != nullptr) std::copy_n(point, k, at_.point.begin());
  at_.basis.reset(k);
  at_.zero = std::max(kLeastZero, rows.zero);
  at_.softness = 0.0;
  prepare(true);
  at_.residuals.assign(jitter_.begin(), jitter_.begin() + in_panels(rows.count()));
  place_residuals();
}

void LadSimplex::start_within(const LadSimplex& whole, LadRows& band, const Index* sources) {
  const Position& from = whole.at_;
  at_ = {&band,        from.point, from.pull,         PanelVector(in_panels(band.count()), kAside),
         from.basis,   from.zero,  from.pull_squares, from.typical_weight,
         from.softness};
  for (Index i = 0; i < band.count(); ++i) at_.residuals[i] = from.residuals[sources[i]];
  for (Index slot = 0; slot < band.dimension(); ++slot) at_.basis.relabel(slot, slot);
  prepare(false);
  sign_weights(at_.residuals, band.weights, slopes_);
  band.z.add_transposed_times(slopes_, band.pull.data());
  for (Index j = 0; j < band.dimension(); ++j) band.pull[j] = from.pull[j] - band.pull[j];
  band.pull_squares = from.pull_squares;
}

void LadSimplex::resume(const LadSimplex& other) {
  at_ = other.at_;
  prepare(false);
}

void LadSimplex::prepare(bool cold) {
  const Index k = at_.rows->dimension();
  const Index size = in_panels(at_.rows->count());
  removed_ = LadBasis::kFree;
  removed_pull_.clear();
  cold_ = cold;
  free_slots_ = cold ? k : 0;
  moved_ = false;
  wear_ = 0.0;
  slack_ = 1.0;
  if (static_cast<Index>(slopes_.size()) < size) slopes_.resize(size);
  if (const auto known = static_cast<Index>(jitter_.size()); known < size) {
    jitter_.resize(size);
    for (Index i = known; i < size; ++i) {
      const auto bits = static_cast<std::int64_t>(mix_bits(i + 1) | 1);
      jitter_[i] = static_cast<double>(bits) * 0x1.0p-63 * kJitter;
    }
  }
  shares_.resize(in_panels(k));
  edge_squares_.resize(in_panels(k));
  direction_.resize(k);
}

void LadSimplex::remove(Index row) {
  const std::vector<Index>& basis = at_.basis.rows();
  const auto slot = std::find(basis.begin(), basis.end(), row);
  if (slot != basis.end()) {
    at_.basis.relabel(slot - basis.begin(), LadBasis::kFree);
    ++free_slots_;
  } else {
    const double pull = std::copysign(at_.rows->weights[row], at_.residuals[row]);
    at_.rows->z.add_row(row, -pull, at_.pull.data());
  }
  at_.residuals[row] = kAside;
  removed_ = row;
}

void LadSimplex::remove_pull(const LadSimplex& whole, Index row) {
  const LadRows& rows = *whole.at_.rows;
  const double pull = std::copysign(rows.weights[row], whole.residuals()[row]);
  removed_pull_.resize(rows.dimension());
  rows.z.copy_row(row, pull, removed_pull_.data());
  rows.z.add_row(row, -pull, at_.pull.data());
}

// Computes the residuals at the point, and their pull, from the data.
void LadSimplex::place_residuals() {
  const LadRows& rows = *at_.rows;
  const Index k = rows.dimension();
  rows.z.times(at_.point.data(), slopes_);
  move_residuals(rows.y, slopes_, 1.0, at_.zero, jitter_, at_.residuals);
  for (const Index row : at_.basis.rows()) {
    if (row != LadBasis::kFree) at_.residuals[row] = kAside;
  }
  if (removed_ != LadBasis::kFree) at_.residuals[removed_] = kAside;
  sign_weights(at_.residuals, rows.weights, slopes_);
  at_.pull = rows.pull;
  for (std::size_t j = 0; j < removed_pull_.size(); ++j) at_.pull[j] -= removed_pull_[j];
  rows.z.add_transposed_times(slopes_, at_.pull.data());
  const double squares = dot(slopes_.data(), slopes_.data(), in_panels(rows.count()));
  at_.pull_squares = rows.pull_squares + squares;
  at_.typical_weight = std::sqrt(squares / static_cast<double>(rows.count() * k));
}

// Derives the whole position from the basis rows alone.
void LadSimplex::refresh() {
  const LadRows& rows = *at_.rows;
  const Index k = rows.dimension();
  if (!at_.basis.rebuild(rows.z)) give_up();
  std::fill(shares_.begin(), shares_.end(), 0.0);
  for (Index slot = 0; slot < k; ++slot) shares_[slot] = rows.y[at_.basis.rows()[slot]];
  std::fill(at_.point.begin(), at_.point.end(), 0.0);
  at_.basis.edges().add_transposed_times(shares_, at_.point.data());
  double distance = 0.0;
  for (const double coordinate : at_.point) distance = std::max(distance, std::abs(coordinate));
  at_.zero = std::max(kLeastZero, slack_ * (rows.zero + kRounding * condition_ * distance));
  place_residuals();
  wear_ = 0.0;
}

bool LadSimplex::minimise(const Execution& execution) {
  const Index k = at_.rows->dimension();
  const Index work = (at_.rows->count() + 4 * k) * (k + 8);
  Index work_done = 0;
  Index since_refresh = 0;
  int refreshes = 0;
  while (true) {
    const Edge edge = choose_edge(Order::ascending);
    const bool trusted = cold_ ? since_refresh == 0 : wear_ < kMostWear;
    if (!edge && trusted) return true;
    if (!edge || since_refresh > 50 + 10 * k) {
      if (++refreshes > kMostRefreshes) give_up();
      if (refreshes > kPatientRefreshes) slack_ *= 2.0;
      refresh();
      since_refresh = 0;
      continue;
    }
    const LadLineSearch::Crossings crossings = look_along(edge);
    if (crossings.count == 0) return false;
    pivot(edge, crossings);
    ++since_refresh;
    if (execution.poll && (work_done += work) > kWorkBetweenPolls) {
      // The number of pivots to come is unknown, but is a few for each coefficient.
      const auto done = static_cast<double>(refreshes * (50 + 10 * k) + since_refresh);
      execution.poll(done / (done + 2.0 * static_cast<double>(k)));
      work_done = 0;
    }
  }
}

void LadSimplex::insist(const Execution& execution) {
  if (!minimise(execution)) throw Error("The weights are too unequal for a LAD fit.");
}

// The optimum is unique if it is also the lexicographically largest.
bool LadSimplex::is_unique() {
  const Index most_pivots = kMostRefreshes * (50 + 10 * at_.rows->dimension());
  for (Index count = 0; count < most_pivots; ++count) {
    const Edge edge = choose_edge(Order::descending);
    if (!edge) return true;
    const LadLineSearch::Crossings crossings = look_along(edge);
    if (crossings.count == 0 || !is_tied(crossings.first[crossings.count - 1].value)) return false;
    pivot(edge, crossings);
  }
  give_up();
}

LadSimplex::Edge LadSimplex::edge_at(Index slot) const {
  const Index row = at_.basis.rows()[slot];
  const double weight = row == LadBasis::kFree ? 0.0 : at_.rows->weights[row];
  return {slot, std::copysign(1.0, shares_[slot]), std::abs(shares_[slot]) - weight};
}

// Free slots come first, then the steepest descent, then the order of the coefficients.
LadSimplex::Edge LadSimplex::choose_edge(Order order) {
  const LadBasis& basis = at_.basis;
  basis.edges().times(at_.pull.data(), shares_);
  basis.edges().row_squares(edge_squares_);
  flat_ = slack_ * kFlat * std::sqrt(at_.pull_squares);
  const Index* rows = basis.rows().data();
  const Index k = at_.rows->dimension();
  const bool any_free = free_slots_ > 0;
  Index best = 0;
  double steepest = -std::numeric_limits<double>::infinity();
  double all_squares = 0.0;
  for (Index slot = 0; slot < k; ++slot) {
    all_squares += edge_squares_[slot];
    if (any_free && rows[slot] != LadBasis::kFree) continue;
    const double descent =
        std::abs(shares_[slot]) - (any_free ? 0.0 : at_.rows->weights[rows[slot]]);
    const double steepness = descent * std::abs(descent) / edge_squares_[slot];
    best = steepness > steepest ? slot : best;
    steepest = std::max(steepest, steepness);
  }
  condition_ = 1.0 + std::sqrt(all_squares);
  if (any_free || steepest > flat_ * flat_) return edge_at(best);
  return steepest < -flat_ * flat_ ? Edge{} : choose_flat_edge(order);
}

LadSimplex::Edge LadSimplex::choose_flat_edge(Order order) {
  const double wanted = order == Order::ascending ? -1.0 : 1.0;
  for (Index slot = 0; slot < at_.rows->dimension(); ++slot) {
    const Edge edge = edge_at(slot);
    if (edge.descent < -flat_ * std::sqrt(edge_squares_[slot])) continue;
    at_.basis.edges().copy_row(slot, edge.sign, direction_.data());
    if (leading_change(at_.rows->to_coefficients, direction_, edge_squares_[slot]) == wanted)
      return edge;
  }
  return {};
}

LadLineSearch::Crossings LadSimplex::look_along(const Edge& edge) {
  const LadRows& rows = *at_.rows;
  const double length = std::sqrt(edge_squares_[edge.slot]);
  at_.basis.edges().copy_row(edge.slot, edge.sign, direction_.data());
  rows.z.times(direction_.data(), slopes_);
  // A flat edge ends at the first row.
  const double descent =
      std::max(edge.descent - 0.5 * flat_ * length, std::numeric_limits<double>::min());
  return line_search_.search(
      {at_.residuals, slopes_, rows.weights, length, descent, 2.0 * at_.typical_weight * length},
      at_.softness);
}

void LadSimplex::pivot(const Edge& edge, LadLineSearch::Crossings crossings) {
  const LadRows& rows = *at_.rows;
  const WeightedValue& stop = crossings.first[crossings.count - 1];
  const double step = stop.value;
  const double length = std::sqrt(edge_squares_[edge.slot]);
  const bool real = !is_tied(step);
  if (real) {
    for (Index j = 0; j < rows.dimension(); ++j) at_.point[j] += step * direction_[j];
    at_.zero = std::max(at_.zero, kRounding * condition_ * step * length);
    moved_ = true;
  }
  move_residuals(at_.residuals, slopes_, step, real ? at_.zero : 0.0, jitter_, at_.residuals);
  // A row that is crossed was on the side of its slope's sign.
  for (Index i = 0; i < crossings.count - 1; ++i) {
    const Index row = crossings.first[i].row;
    at_.residuals[row] = std::copysign(at_.residuals[row], -slopes_[row]);
    rows.z.add_row(row, std::copysign(2.0 * rows.weights[row], -slopes_[row]), at_.pull.data());
  }
  at_.residuals[stop.row] = kAside;
  rows.z.add_row(stop.row, std::copysign(rows.weights[stop.row], -slopes_[stop.row]),
                 at_.pull.data());
  if (const Index leaving = at_.basis.rows()[edge.slot]; leaving != LadBasis::kFree) {
    at_.residuals[leaving] = -edge.sign * step;
    rows.z.add_row(leaving, -edge.sign * rows.weights[leaving], at_.pull.data());
  } else {
    --free_slots_;
  }
  at_.basis.exchange(edge.slot, rows.z, stop.row);
  wear_ += length;
  ++pivots_;
}

}  // namespace qsrr
