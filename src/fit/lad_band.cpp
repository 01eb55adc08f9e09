#include "fit/lad_band.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <vector>

#include "core/error.h"
#include "core/random.h"
#include "fit/lad_problem.h"
#include "fit/lad_rows.h"
#include "fit/lad_simplex.h"
#include "fit/lad_survey.h"

namespace qsrr {
namespace {

constexpr double kEverywhere = std::numeric_limits<double>::infinity();
constexpr int kMostNewtonSteps = 8;
constexpr int kMostRounds = 200;
// Rows with a hat value above this are always in the band: a rare indicator has no others.
constexpr double kHighLeverage = 1.0 / 16.0;

class BandSolver {
 public:
  BandSolver(const Regression& data, const Design& design, const Execution& execution, LadFit& fit)
      : data_(data),
        design_(design),
        execution_(execution),
        fit_(fit),
        k_(design.rank()),
        survey_(data, design, execution, fit.residuals),
        sides_(data.x.rows) {
    rows_.to_coefficients = design.inverse_factor();
    plane_.start(data, design);
  }

  LadPlane solve() {
    const double all = survey_.weighted_rows();
    const auto k = static_cast<double>(k_);
    // A band this large costs about as much as another pass.
    double budget = std::max(20.0 * k + 100.0, all / (10.0 + 1.5 * k));
    survey_.measure(plane_);
    take_newton_steps(budget);
    budget = std::max(budget, 64.0 * k + 200.0);
    double caution = 1.0;
    for (int round = 1; round <= kMostRounds; ++round) {
      const double reach = std::min(all, caution * (survey_.rows_in_reach() + 6.0 * k + 30.0));
      if (reach > budget) {
        approach(survey_.window(reach).radius, budget / reach);
        budget *= round > 1 ? 1.5 : 1.0;
      } else if (finish(reach < all ? survey_.window(reach).radius : kEverywhere)) {
        return plane_;
      } else {
        caution *= 2.0;
      }
      survey_.measure(plane_);
    }
    throw Error("Rounding errors keep the LAD fit from being proven optimal.");
  }

 private:
  // On well-behaved data the loss of many rows is nearly a round bowl in whitened coordinates.
  void take_newton_steps(double budget) {
    double reach = survey_.rows_in_reach();
    for (int step = 0; step < kMostNewtonSteps && reach > budget; ++step) {
      const double rows = std::max(0.3 * reach, 0.2 * survey_.weighted_rows());
      std::vector<double> point = survey_.pull();
      const double curvature = survey_.window(rows).curvature;
      for (double& coordinate : point) coordinate /= curvature;
      const LadPlane before = plane_;
      plane_.shift(rows_.to_coefficients, point);
      survey_.measure(plane_);
      const double ratio = survey_.rows_in_reach() / reach;
      reach *= ratio;
      if (ratio > 1.5) {
        plane_ = before;
        survey_.measure(plane_);
      }
      if (ratio > 0.7) return;
    }
  }

  // Moves to the optimum of a sample that holds `share` of the rows within the radius and ever
  // fewer beyond. Each stands for those not drawn, and the pull at the start stays exact, so the
  // error shrinks with the distance left, whatever the shape of the data.
  void approach(double radius, double share) {
    const double per_mass = share / survey_.mean_mass();
    const auto chance = [&](Index i) {
      const double squared = survey_.squared_length(i);
      const double residual = fit_.residuals[i];
      const double near = std::min(1.0, radius * radius * squared / (residual * residual));
      const double hat = survey_.weight(i) * squared;
      return std::min(1.0, per_mass * survey_.weight(i) * std::sqrt(squared) * near + 4.0 * hat);
    };
    const std::uint64_t stream = mix_bits(++draws_);
    choose_band([&](Index i) {
      return static_cast<double>(static_cast<std::int64_t>(mix_bits(stream + i) >> 11)) <
             0x1.0p53 * chance(i);
    });
    load_band([&](Index i) { return survey_.weight(i) / chance(i); }, true);
    minimise(fence_for(radius), nullptr);
    plane_.shift(rows_.to_coefficients, simplex_.point());
    if (!touches_fence() && survey_.jitter(0) == 0.0) {
      plane_.polish(rows_, simplex_.basis(), band_.data());
    }
  }

  // Solves on the rows within the radius, and adds those that prove to be on the wrong side.
  // Returns false if they are so many that a better plane should come first.
  bool finish(double radius) {
    choose_band([&, squared_radius = radius * radius](Index i) {
      const double squared = survey_.squared_length(i);
      const double weight = survey_.weight(i);
      const double residual = fit_.residuals[i];
      return weight > 0.0 && (!(residual * residual > squared_radius * squared) ||
                              weight * squared > kHighLeverage);
    });
    std::vector<double> point(k_, 0.0);
    for (double fence = fence_for(radius);;) {
      load_band([&](Index i) { return survey_.weight(i); }, false);
      minimise(fence, point.data());
      point = simplex_.point();
      LadPlane trial = plane_;
      trial.shift(rows_.to_coefficients, point);
      const bool fenced = touches_fence();
      if (!fenced) trial.polish(rows_, simplex_.basis(), band_.data());
      if (!fenced && !resolves_ties(simplex_, survey_.mean_length(), trial)) {
        plane_ = trial;
        return false;
      }
      std::vector<Index> misplaced = find_misplaced(trial);
      if (static_cast<Index>(misplaced.size()) > 2 * band_size()) return false;
      if (misplaced.empty() && !fenced) {
        misplaced = conclude(trial.zero());
        if (misplaced.empty()) {
          plane_ = trial;
          return true;
        }
      }
      if (fenced) fence *= misplaced.empty() ? 64.0 : 4.0;
      widen_band(misplaced);
    }
  }

  // Records the basis and uniqueness. Returns the rows that must join the band before a second
  // optimum can be believed: those outside it that lie on the plane, and could hold it there.
  std::vector<Index> conclude(double zero) {
    fit_.basis = simplex_.basis().rows();
    for (Index& row : fit_.basis) row = band_[row];
    fit_.unique = simplex_.is_unique();
    if (fit_.unique) return {};
    return pick([&](Index i) { return is_outside(i) && std::abs(fit_.residuals[i]) <= zero; });
  }

  // Also leaves the trial's residuals in the fit.
  std::vector<Index> find_misplaced(const LadPlane& trial) {
    return pick([&, zero = trial.zero()](
                    Index i) { return sides_[i] * fit_.residuals[i] < -zero && is_outside(i); },
                [&](Index first, Index count) {
                  trial.residuals(data_.x, data_.y, first, count, &fit_.residuals[first]);
                });
  }

  // The rows that pass a test, ascending. `prepare` sees each block first.
  template <typename Test, typename Prepare>
  std::vector<Index> pick(const Test& passes, const Prepare& prepare) {
    std::vector<std::vector<Index>> lanes(survey_.blocks().lanes());
    survey_.blocks().for_each(execution_, [&](Index first, Index count, Index lane) {
      prepare(first, count);
      std::array<Index, RowBlocks::kRows> found;
      Index size = 0;
      for (Index i = first; i < first + count; ++i) {
        found[size] = i;
        size += static_cast<Index>(passes(i));
      }
      if (size > 0) lanes[lane].insert(lanes[lane].end(), found.begin(), found.begin() + size);
    });
    std::vector<Index> picked;
    for (const std::vector<Index>& lane : lanes)
      picked.insert(picked.end(), lane.begin(), lane.end());
    return picked;
  }

  template <typename Test>
  std::vector<Index> pick(const Test& passes) {
    return pick(passes, [](Index /*first*/, Index /*count*/) {});
  }

  template <typename Test>
  void choose_band(const Test& passes) {
    band_.clear();
    widen_band(pick(passes, [&](Index first, Index count) {
      record_sides(&fit_.residuals[first], &sides_[first], count);
    }));
  }

  void widen_band(const std::vector<Index>& rows) {
    for (const Index row : rows) sides_[row] *= 2;
    band_.insert(band_.end(), rows.begin(), rows.end());
  }

  bool is_outside(Index i) const { return std::abs(sides_[i]) == 1 && survey_.weight(i) > 0.0; }
  Index band_size() const { return static_cast<Index>(band_.size()); }

  template <typename Weigh>
  void load_band(const Weigh& weigh, bool jittered) {
    rows_.resize(band_size() + 2 * k_);
    rows_.zero = plane_.zero() / survey_.mean_length();
    Matrix block(RowBlocks::kRows, data_.x.cols + 3);
    double* y = block.column(data_.x.cols);
    double* weights = block.column(data_.x.cols + 1);
    double* residuals = block.column(data_.x.cols + 2);
    PanelVector held(rows_.y.size(), 0.0);
    for (Index first = 0; first < band_size(); first += RowBlocks::kRows) {
      const Index count = std::min(RowBlocks::kRows, band_size() - first);
      const Index* sources = &band_[first];
      for (const Index j : design_.kept()) {
        for (Index i = 0; i < count; ++i) block.data()[i + j * count] = data_.x(sources[i], j);
      }
      for (Index i = 0; i < count; ++i) {
        y[i] = data_.y[sources[i]];
        weights[i] = weigh(sources[i]);
      }
      const MatrixView x{block.data(), count, data_.x.cols};
      rows_.load(design_, first, x, weights);
      plane_.residuals(x, y, 0, count, residuals);
      for (Index i = 0; i < count; ++i) {
        rows_.set_response(first + i, residuals[i] + (jittered ? survey_.jitter(sources[i]) : 0.0));
        held[first + i] = -0.5 * sides_[sources[i]] * rows_.weights[first + i];
      }
    }
    rows_.pull = survey_.pull();
    rows_.z.add_transposed_times(held, rows_.pull.data());
    rows_.pull_squares = survey_.weighted_rows() * survey_.mean_mass() * survey_.mean_mass();
  }

  double fence_for(double radius) const {
    return 2.0 * std::sqrt(static_cast<double>(k_)) * radius;
  }

  // The band alone may not hold the pull of the rest. So each axis gets two more rows, at -fence
  // and +fence, that cancel between those places and outweigh the pull beyond them.
  void minimise(double fence, const double* start) {
    for (Index at = 0; at < 2 * k_; ++at) {
      const Index row = band_size() + at;
      for (Index j = 0; j < k_; ++j) rows_.z(row, j) = 0.0;
      rows_.z(row, at / 2) = at % 2 == 0 ? 1.0 : -1.0;
      rows_.y[row] = fence;
      rows_.weights[row] = std::abs(rows_.pull[at / 2]) + survey_.mean_mass();
    }
    fence_ = fence;
    simplex_.start(rows_, start);
    if (!simplex_.minimise(execution_)) throw Error("The weights are too unequal for a LAD fit.");
  }

  bool touches_fence() const {
    const auto is_fence = [&](Index row) { return row >= band_size(); };
    const auto is_far = [&](double coordinate) { return std::abs(coordinate) > 0.999 * fence_; };
    return std::any_of(simplex_.basis().rows().begin(), simplex_.basis().rows().end(), is_fence) ||
           std::any_of(simplex_.point().begin(), simplex_.point().end(), is_far);
  }

  const Regression& data_;
  const Design& design_;
  const Execution& execution_;
  LadFit& fit_;
  Index k_;
  LadSurvey survey_;
  LadPlane plane_;
  std::vector<std::int8_t> sides_;  // of each row at the survey; doubled if it is in the band
  std::vector<Index> band_;
  LadRows rows_;
  LadSimplex simplex_;
  double fence_ = 0.0;
  std::uint64_t draws_ = 0;
};

}  // namespace

LadPlane solve_by_bands(const Regression& data, const Design& design, const Execution& execution,
                        LadFit& fit) {
  return BandSolver(data, design, execution, fit).solve();
}

}  // namespace qsrr
